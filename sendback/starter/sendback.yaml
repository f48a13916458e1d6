# The shop's profile. Addresses and secrets come from SENDBACK_* environment variables.

# What customers see at the top of the chat.
name: Our shop

# How dates and amounts are written.
locale: en_US

# Where customers reach Sendback, so that emails can link to return slips.
# public_url: https://returns.example.com

# The sender of emails. Set SENDBACK_SMTP_URL too.
# email_from: Our shop <returns@example.com>
