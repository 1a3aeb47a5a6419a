"""Telegram and LINE on loopback, as strict as their documentation.

    with FakeTelegram() as telegram:                  # start the bot with `telegram.env`
        anna, group = telegram.user("Анна"), telegram.group()
        telegram.deliver(telegram.message(group, anna, "/проверка к8"))
        [answer] = telegram.wait_for_messages(group)
        telegram.deliver(telegram.tap(answer, anna, "Удача"))

A request that breaks a limit or the spec is refused as the platform would refuse it, and fails the `with` block.
"""
