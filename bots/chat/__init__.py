"""The chat language: any platform's text in, a neutral reply out. `referee.answer` is the way in."""
