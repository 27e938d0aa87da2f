import huggingface_hub

from game.llm import hub


def test_the_bar_only_rises_over_all_meters_and_files(tmp_path, monkeypatch):
    def download_as_xet_does(*_, tqdm_class, **__):
        received, written = tqdm_class(total=10**9), tqdm_class(total=10**9)
        for _ in range(5):
            received.update(2 * 10**8)
            written.update(10**8)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download_as_xet_does)
    shares = []
    hub.fetch("a/model", ("tokenizer.json", "1.safetensors", "2.safetensors"), tmp_path, shares.append)
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0.1, 1)
