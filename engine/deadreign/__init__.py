"""Dead Reign."""
