"""From documents to cited, validated answers."""
