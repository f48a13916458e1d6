# An invented shop. Its key and tokens open nothing else.
name: Fernhollow
locale: en_US
languages: [en]
public_url: https://returns.example.com
