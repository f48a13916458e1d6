# The shop's profile. Addresses and secrets come from SENDBACK_* environment variables.

# What customers see at the top of the chat.
name: Our shop

# How dates and amounts are written.
locale: en_US

# The sender of emailed codes. Set SENDBACK_SMTP_URL too.
# email_from: Our shop <returns@example.com>
