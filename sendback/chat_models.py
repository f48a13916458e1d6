"""The optional chat model, through LangChain."""

import math
import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sendback.errors import SetupError

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

# Provider: its package, its class and where it finds its key.
PROVIDERS = {
    "openai": ("langchain_openai", "ChatOpenAI", "OPENAI_API_KEY"),
    "anthropic": ("langchain_anthropic", "ChatAnthropic", "ANTHROPIC_API_KEY"),
    "mistral": ("langchain_mistralai", "ChatMistralAI", "MISTRAL_API_KEY"),
    "ollama": ("langchain_ollama", "ChatOllama", None),
}
# What each calls how long a reasoning model may think.
EFFORT = {"openai": "reasoning_effort", "anthropic": "effort", "ollama": "reasoning"}
# A reasoning model spends most of these before it writes anything.
MAX_TOKENS = 4000


def connect(model: str, url: str | None, timeout: float, effort: str | None) -> "BaseChatModel":
    provider, _, name = model.partition(":")
    if provider not in PROVIDERS:
        raise SetupError(f"SENDBACK_MODEL names the provider '{provider}'. Use one of {', '.join(PROVIDERS)}.")
    package, kind, key = PROVIDERS[provider]
    options: dict[str, Any] = {"model": name} | ({"base_url": url} if url else {})
    if provider == "ollama":
        options |= {"client_kwargs": {"timeout": timeout}, "num_predict": MAX_TOKENS, "temperature": 0}
    else:
        # No retries: the local path is a better answer to a failure than a longer wait.
        options |= {"timeout": math.ceil(timeout), "max_tokens": MAX_TOKENS, "max_retries": 0}
    if effort and provider not in EFFORT:
        raise SetupError(f"SENDBACK_MODEL_EFFORT is set, but {provider} has no such option.")
    options |= {EFFORT[provider]: effort} if effort else {}
    if key and not os.environ.get(key):
        if url is None:
            raise SetupError(f"SENDBACK_MODEL is {model}, but {key} isn't set.")
        options["api_key"] = "none"  # a server of your own needs no key, but the client insists on one
    try:
        chat_model: BaseChatModel = getattr(import_module(package), kind)(**options)
    except ImportError as error:
        raise SetupError(f"SENDBACK_MODEL is {model}, which needs an extra: pip install '.[{provider}]'") from error
    return chat_model
