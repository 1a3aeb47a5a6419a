"""An evening of Dead Reign in Thai, through the real server and the LINE fake. The guide's transcript comes from it."""

import os
import re
from pathlib import Path

import pytest

from tests.support.served import Served

GUIDE = Path(__file__).parents[2] / "docs" / "guide-th.md"
PHONE_LINES = 14
SHEETS = {
    "ต้น": "/ตัวละคร สมชาย\nH.P. 20 S.D.C. 15 P.E. 12 P.S. 19\nattacks 4 hth strike +2 parry +3\n/อาวุธ มาเชเต้ 2D6 มีคม",
    "ฝน": "/ตัวละคร มะลิ hp 16 sdc 10 pe 11 attacks 4 wp 2 perception +2 prowl 45%\n/อาวุธ ลูกซอง 5D6 ปืน ระยะ 30 เมตร",
    "บอล": "/ตัวละคร เอก hp 18 sdc 12 attacks 3 wp 1 ar 10 เกราะ 30 ป้องกัน dodge\n"
    "/อาวุธ ปืนพก 4D6 ปืน\n/อาวุธ มาเชเต้ 2D6 มีคม",
    "แพร": "/ตัวละคร หมอนิด hp 9 sdc 4 pe 10 attacks 2 ปฐมพยาบาล 70%\n/อาวุธ ลูกกรด 2D6 กระสุนเล็ก",
}


class Evening:
    """Every input is one `say` or one `tap`, with its dice. Those marked `shown` go in the guide."""

    def __init__(self, bot):
        self.bot, self.group = bot, bot.line.group()
        self.users = {name: bot.line.user(name) for name in ("GM", *SHEETS)}
        self.seen, self.inputs, self.transcript = None, 0, []

    def say(self, who, text, has, *, shown=False, **faces):
        self.bot.script(dice={int(die[1:]): each for die, each in faces.items()})
        self.seen = self.bot.say(self.group, self.users[who], text)
        self.inputs += 1
        assert has in self.seen.text, f"{text}: {self.seen.text}"
        if shown:
            self._note(f"{who}: {text}" if shown is True else f"{who} แตะ [{shown}]")
        return self.seen

    def tap(self, who, label, has, *, on=None, shown=False, **faces):
        answer = (on or self.seen).message
        whole = next(each for each in answer.labels if label in each)
        return self.say(who, answer.command(whole), has, shown=shown and whole, **faces)

    def _note(self, said):
        buttons = " ".join(f"[{label}]" for label in self.seen.labels)
        lines = [*self.seen.text.splitlines(), *([buttons] if buttons else [])]
        self.transcript.append("\n".join([said, *(f"    {line}" for line in lines)]))

    def fits_a_phone(self):
        return len(self.seen.text.splitlines()) <= PHONE_LINES


def gather(evening):
    evening.say("GM", "/gm", "GM")
    for player, sheet in SHEETS.items():
        evening.say(player, sheet, "H.P.")
    assert evening.bot.say(evening.group, evening.users["ต้น"], "พร้อมแล้วครับ 555") is None
    evening.say("ฝน", "ทอยสกิลprowlค่ะ", "ผ่าน", d100=[31], shown=True)
    evening.say("GM", "/สังเกต ทุกคน", "Perception")
    evening.tap("GM", "ซอมบี้", "ผ่าน 2 จาก 4", d20=[16, 13, 7, 3])
    evening.say("GM", "/ศัตรู ซอมบี้ x6 sloucher hp 10 sdc 8", "×6")
    evening.tap("GM", "H.F.", "ช็อก", d20=[14, 10, 17, 4], shown=True)
    evening.tap("GM", "Initiative", "Melee Round 1", d20=[18, 12, 7, 17, 15, 11, 9, 6, 2])


def first_round(evening):
    evening.tap("ต้น", "ซอมบี้1", "ปักคา", d20=[13], d6=[4, 3], d100=[22], shown=True)
    assert evening.fits_a_phone()
    evening.say("ฝน", "/ยิงซอมบี้2เล็งหัวค่ะ", "ถูกกำจัด", d20=[12], d6=[5, 4, 4, 3, 6], shown=True)
    assert evening.fits_a_phone()
    evening.tap("บอล", "ซอมบี้1", "ถูกกำจัด", d20=[15], d6=[2, 3, 1, 4])
    evening.say("แพร", "/ยิง ซอมบี้3 หยุดนิ่ง 3 เมตร", "กระสุนเล็ก", d20=[11], d6=[5, 4])

    evening.tap("GM", "สมชาย", "ป้องกันไหม", d20=[14], shown=True)
    evening.tap("ต้น", "Parry", "Parry สำเร็จ", d20=[11], shown=True)
    evening.say("GM", "/กัด ใส่ เอก", "ชนเกราะ", d20=[9, 4], d4=[3])
    evening.say("GM", "/ฟาด ใส่ หมอนิด 3d6", "ใกล้ตาย", d20=[17], d6=[6, 5, 5], shown=True)
    evening.tap("แพร", "ผ่อนแรง", "ไม่สำเร็จ", d20=[8])
    evening.say("GM", "/เลือดไหล หมอนิด", "1 H.P.")
    evening.say("GM", "/ตี แทน ซอมบี้6 ใส่ มะลิ", "ป้องกันไหม", d20=[12])
    evening.tap("ฝน", "Dodge", "Damage 4", d20=[5], d4=[4])
    evening.tap("ฝน", "ผ่อนแรง", "4 → 2", d20=[15])

    evening.tap("ต้น", "ดึง", "ดึงออกแล้ว")
    evening.say("ฝน", "/ยิงซอมบี้3เผาขน", "ถูกกำจัด", d20=[6], d6=[3, 3, 4, 2, 5])
    evening.say("ฝน", "/ยิงซอมบี้4", "หมดแล้ว")
    evening.say("บอล", "/ฟันซอมบี้4", "หนังเหนียว", d20=[12])
    evening.say("GM", "/ตี แทน ซอมบี้ ใส่ สมชาย", "โดน 1 จาก 3", d20=[3, 16, 2])
    evening.say("GM", "/รอบใหม่", "ยังไม่ได้ป้องกัน")
    evening.say("GM", "/รอบใหม่ ใช่", "Melee Round 2", d4=[2], d20=[16, 16, 5, 12, 8, 3, 19, 2])


def second_round(evening):
    evening.say("ต้น", "/โจมตี 1d20+2 ใส่ ซอมบี้ 4", "Critical Strike", d20=[20], d6=[3, 4], d100=[85])
    evening.say("ฝน", "/ยิง", "แบบไหน")
    evening.tap("ฝน", "กดรัว", "ถูกกำจัด", d20=[14], d6=[4, 4, 4, 4, 4])
    evening.say("บอล", "/ยิงซอมบี้6", "ล้มหมดแล้ว", d20=[18], d6=[5, 5, 4, 6])
    evening.tap("GM", "จบ", "จบการต่อสู้")


def aftermath(evening):
    evening.say("GM", "/เวลา 2 นาที", "−3→−5")
    evening.tap("แพร", "ยื้อชีวิต", "ช่วยได้ระดับไหน")
    evening.tap("แพร", "ปฐมพยาบาล", "ยังใกล้ตาย", d100=[12, 64, 80])
    evening.tap("GM", "ชั่วโมง", "ผ่านไป 1 ชม.")
    evening.say("แพร", "/ยื้อชีวิตหมอ", "อาการคงที่", d100=[40, 91, 7], shown=True)
    evening.say("GM", "/ฉากใหม่", "ได้สติ")
    evening.say("GM", "/เซสชัน", "ซอมบี้6")
    evening.say("GM", "/สถานะ", "ยังสู้ไหว 4 จาก 4")


@pytest.fixture(scope="module")
def evening():
    """The fake fails on any push, and on anything too large for LINE."""
    with Served(platforms=["line"]) as bot:
        played = Evening(bot)
        for act in (gather, first_round, second_round, aftermath):
            act(played)
        yield played


def test_every_input_got_exactly_one_reply(evening):
    assert len(evening.group.replies) == evening.inputs


def test_the_guide_has_this_transcript(evening):
    place = re.compile(r"(?<=<!-- transcript -->\n).*(?=<!-- /transcript -->)", re.DOTALL)
    transcript = "```text\n" + "\n\n".join(evening.transcript) + "\n```\n"
    if os.environ.get("UPDATE_DOCS"):
        GUIDE.write_text(place.sub(lambda _: transcript, GUIDE.read_text("utf-8")), "utf-8")
    assert place.search(GUIDE.read_text("utf-8"))[0] == transcript


def test_a_campaign_from_new_survivors_to_their_next_level():
    """The fake fails on any push."""
    with Served(platforms=["line"]) as bot:
        evening = Evening(bot)
        evening.say("GM", "/gm", "GM")
        strong = [3, 3, 4, 3, 4, 4, 2, 3, 4, 5, 5, 4, 6, 6, 5, 3, 4, 4, 4, 3, 3, 2, 5, 4, 3, 5]
        evening.say("ต้น", "/สร้างตัวละคร สมชาย", "H.P. 17", d6=strong)
        evening.tap("ต้น", "ไม้เบสบอล", "2D6")
        evening.say("ฝน", "/สร้างตัวละครมะลิ", "H.P. 12", d6=[3] * 25)
        evening.say("ฝน", "/ตัวละคร wp 2 ปฐมพยาบาล 60%\n/อาวุธ ลูกโม่ 4D6 ปืน แม็ก 1/6 สำรอง 12", "ลูกโม่")
        evening.say("บอล", "/สร้างตัวละคร เอก", "H.P. 7", d6=[2] * 24 + [1])
        evening.say("GM", "/ศัตรู ซอมบี้ทั่วไป hp 10 sdc 8 หัว 8", "ซอมบี้ทั่วไป")
        evening.say("GM", "/เริ่มต่อสู้", "Melee Round 1", d20=[9, 18, 4])

        evening.tap("ฝน", "🔫", "กระสุนหมดแล้ว", d20=[5])
        evening.say("ฝน", "/ยิงหัวค่ะ", "เหลือ 0 นัด")
        evening.tap("ฝน", "รีโหลด", "0 → 6")
        evening.say("GM", "/กัดเอก 6d6", "ป้องกันไหม", d20=[16])
        evening.tap("บอล", "Dodge", "ใกล้ตาย", d20=[6], d6=[4] * 6)
        evening.say("GM", "/เลือดไหล เอก", "เลือดไหล")
        evening.say("บอล", "/ห้ามเลือด", "ช่วยใครไม่ได้")
        evening.say("ฝน", "/ช่วยเอก", "เลือดหยุดแล้ว", d100=[41])
        evening.tap("ฝน", "ยื้อชีวิต", "อาการคงที่", d100=[11, 73, 18])
        evening.say("ต้น", "/ตีหัวซอมบี้", "ถูกกำจัด", d20=[12], d6=[5, 4])
        evening.tap("GM", "จบการต่อสู้", "จบการต่อสู้")

        evening.tap("GM", "พักฟื้น", "พักนานแค่ไหน")
        evening.tap("GM", "พัก 3 วัน", "H.P. 1→7")
        evening.say("GM", "/เลเวลอัป ทุกคน", "60→65%", d6=[4, 2, 6])
        evening.say("บอล", "/ชีท", "H.P. 13/13")
    assert len(evening.group.replies) == evening.inputs


def test_a_fight_of_many_is_a_card_with_bars_and_a_button_for_each_enemy():
    with Served(platforms=["line"]) as bot:
        group, gm = bot.line.group(), bot.line.user("GM")
        bot.say(
            group,
            gm,
            f"{SHEETS['ต้น']}\n"
            + "\n".join(f"/ศัตรู ซอมบี้{each} x7 sloucher" for each in ("เดินช้า", "ขาลาก", "ตัวผอม", "หัวโล้น")),
        )
        seen = bot.say(group, gm, "/ลำดับ")
    assert {message["type"] for message in seen.message.messages} == {"flex"}
    assert seen.text.count("H.P.") == seen.text.count("S.D.C.") == 29
    assert sum("ซอมบี้" in label for label in seen.labels if "ทั้งรอบ" not in label) == 28
