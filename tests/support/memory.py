from bots.chat.scratch import Scratch as ListMemory

__all__ = ["ListMemory"]
