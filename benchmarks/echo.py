"""The baseline: the same SDKs as their manuals use them, answering every message with a fixed text. No storage."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from linebot.v3 import WebhookParser
from linebot.v3.messaging import AsyncApiClient, AsyncMessagingApi, Configuration, ReplyMessageRequest, TextMessage
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from telegram import Bot, Update

TEXT = "2d6+3: 4 + 2 + 3 = 9"
bot = Bot(os.environ["TELEGRAM_BOT_TOKEN"], base_url=f"{os.environ['TELEGRAM_API_URL']}/bot")
parser = WebhookParser(os.environ["LINE_CHANNEL_SECRET"])


async def telegram(request: Request) -> Response:
    update = Update.de_json(await request.json(), bot)
    assert update.message
    return Response(background=BackgroundTask(update.message.reply_text, TEXT))


async def line(request: Request) -> Response:
    events = parser.parse((await request.body()).decode(), request.headers["x-line-signature"])

    async def reply() -> None:
        for event in events:
            answer = ReplyMessageRequest(reply_token=event.reply_token, messages=[TextMessage(text=TEXT)])
            await request.app.state.line.reply_message(answer)

    return Response(background=BackgroundTask(reply))


async def health(_: Request) -> Response:
    return Response()


@asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[None]:
    line_settings = Configuration(host=os.environ["LINE_API_URL"], access_token=os.environ["LINE_CHANNEL_ACCESS_TOKEN"])
    async with bot, AsyncApiClient(line_settings) as client:
        app.state.line = AsyncMessagingApi(client)
        yield


if __name__ == "__main__":
    routes = [
        Route("/telegram", telegram, methods=["POST"]),
        Route("/line", line, methods=["POST"]),
        Route("/healthz", health),
    ]
    application = Starlette(routes=routes, lifespan=lifespan)
    uvicorn.run(application, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning", access_log=False)
