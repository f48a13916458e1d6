"""An encoder with a low-rank adapter and a head, saved in the form that `knowledge.encoders` merges."""

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedTokenizerFast, get_linear_schedule_with_warmup

from knowledge.encoders.hub import Hub
from training.origins import origin

T = TypeVar("T")
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Half precision is several times faster where the processor has it, and far slower where it doesn't.
HAS_BFLOAT16 = DEVICE == "cuda" or torch.ops.mkldnn._is_mkldnn_bf16_supported()
# Dropout takes a third of the time there, and a run is too short to need it. Fused attention is slow to learn through.
ON_A_PROCESSOR = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0, "attn_implementation": "eager"}


class Tokens:
    def __init__(self, base: str) -> None:
        self._tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(_files(base)["tokenizer.json"]))
        start, end = self._tokenizer.encode("")
        self.marks = start, end
        self.pieces_of = lru_cache(maxsize=None)(lambda text: self._tokenizer.encode(text, add_special_tokens=False))


class Adapted(nn.Module):
    def __init__(
        self, base: str, name: str, head: Callable[[int], nn.Linear], rank: int = 32, first_layer: int = 0
    ) -> None:
        """`head` makes the head called `name`, for an encoder of that width."""
        super().__init__()
        torch.manual_seed(0)
        kind = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
        folder = _files(base)["config.json"].parent
        options = {} if DEVICE == "cuda" else ON_A_PROCESSOR
        encoder = AutoModel.from_pretrained(folder, add_pooling_layer=False, dtype=kind, **options)
        linears = [
            f"layer.{number}.{path}"
            for number, layer in enumerate(encoder.encoder.layer)
            for path, module in layer.named_modules()
            if number >= first_layer and isinstance(module, nn.Linear)
        ]
        self.encoder = get_peft_model(encoder, LoraConfig(r=rank, lora_alpha=rank, target_modules=linears))
        self.head = head(encoder.config.hidden_size)
        self._base, self._head, self._earlier = base, name, dict[str, str]()
        self.to(DEVICE)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """A vector for each token."""
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BFLOAT16):
            states: Tensor = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        return states.float()

    def fit(self, batches: Iterable[T], steps: int, loss_of: Callable[[T], Tensor], rate: float) -> None:
        trained = [one for one in self.parameters() if one.requires_grad]
        adapter = [one for one in self.encoder.parameters() if one.requires_grad]
        groups = [{"params": adapter}, {"params": self.head.parameters(), "lr": 5 * rate}]
        optimiser = torch.optim.AdamW(groups, rate, weight_decay=0.01, fused=True)
        schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
        self.train()
        recent = 0.0
        for step, batch in enumerate(islice(batches, steps), 1):
            (loss := loss_of(batch)).backward()
            nn.utils.clip_grad_norm_(trained, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            recent += loss.item()
            if step % 100 == 0:
                print(f"step {step}/{steps}: loss {recent / 100:.4f}", flush=True)
                recent = 0.0
        self.eval()

    def start_from(self, path: Path) -> None:
        """An earlier adapter of the same base, so that a short run can add to it."""
        saved = load_file(path)
        self._earlier = {"started_from_sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
        with torch.no_grad():
            for name, value in self._tensors().items():
                value.copy_(saved.get(name, value))

    def freeze(self, layers: int) -> None:
        """The lowest ones, which saves a quarter of the time if they are half of all."""
        for layer in self.encoder.encoder.layer[:layers]:
            layer.requires_grad_(False)

    def _tensors(self) -> dict[str, Tensor]:
        """By the names that they are saved under."""
        tensors = {f"head.{self._head}.{name}": value for name, value in self.head.state_dict().items()}
        for name, value in get_peft_model_state_dict(self.encoder).items():
            name = name.removeprefix("base_model.model.")
            tensors[name.replace("lora_A.weight", "down").replace("lora_B.weight", "up")] = value
        return tensors

    def save(self, path: Path, data: Sequence[Path]) -> None:
        tensors = {name: value.half().cpu() for name, value in self._tensors().items()}
        save_file(tensors, path, origin(self._base, data) | self._earlier)


def _files(base: str) -> dict[str, Path]:
    folder = os.environ.get("SENDBACK_MODELS_DIR")
    return Hub(Path.home() / ".cache" / "sendback", Path(folder) if folder else None).fetch(base)
