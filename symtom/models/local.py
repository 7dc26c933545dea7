"""The local back end: any sequence-to-sequence or causal model that transformers loads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM

from symtom.models.model import EMPTY, Reply
from symtom.models.weights import Weights


def _auto_class(config: Any) -> Any:
    return AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM


class LocalModel:
    """A model in this process, by its name on the Hugging Face Hub or its folder."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._weights = Weights(name, "a language model", _auto_class)
        tokenizer, network = self._weights.tokenizer, self._weights.network
        self._causal = not network.config.is_encoder_decoder
        self._chat = self._causal and bool(tokenizer.chat_template)
        if self._causal:
            tokenizer.padding_side = "left"
            tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        stops = network.generation_config.eos_token_id
        self._stops = {*(stops if isinstance(stops, list) else [stops]), tokenizer.eos_token_id}

    def complete(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        replies, fitting = [], {}
        for at, prompt in enumerate(prompts):
            sent, tokens = self._encode(prompt)
            error = self._weights.too_long(len(tokens), max_tokens if self._causal else 0)
            replies.append(Reply(self.name, sent, prompt_tokens=len(tokens), error=error))
            if not error:
                fitting[at] = {"input_ids": tokens}
        for at, result, seconds in self._weights.run(fitting, partial(self._generate, max_tokens)):
            outcome = {"error": result} if isinstance(result, str) else result
            replies[at] = replace(replies[at], seconds=seconds, **outcome)
        return replies

    def _encode(self, prompt: str) -> tuple[str, list[int]]:
        tokenizer = self._weights.tokenizer
        with self._weights.lock:
            if self._chat:
                prompt = tokenizer.apply_chat_template(
                    [{"role": "user", "content": prompt}],
                    tokenize=False,
                    add_generation_prompt=True,
                    enable_thinking=False,
                )
            return prompt, tokenizer.encode(prompt, add_special_tokens=not self._chat)

    def _generate(self, max_tokens: int, batch: Any) -> list[dict[str, Any]]:
        tokenizer = self._weights.tokenizer
        rows = self._weights.network.generate(
            **batch,
            max_new_tokens=max_tokens,
            do_sample=False,
            num_beams=1,
            pad_token_id=tokenizer.pad_token_id,
        )
        outcomes = []
        # A causal model's output repeats its prompt; a decoder's opens with a start token.
        for row in rows[:, batch["input_ids"].shape[1] if self._causal else 1 :].tolist():
            end = next((at + 1 for at, token in enumerate(row) if token in self._stops), None)
            text = tokenizer.decode(row[:end], skip_special_tokens=True)
            outcomes.append(
                {
                    "text": text,
                    "reply_tokens": end or len(row),
                    "cut": end is None,
                    "error": "" if text.strip() else EMPTY,
                }
            )
        return outcomes
