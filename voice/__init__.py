"""Speech to text and text to speech, on this server. Audio stays in memory and is never stored."""
