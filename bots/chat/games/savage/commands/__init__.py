"""The commands of Savage Worlds: each reads its options, calls the engine and shows what came of it."""
