import sys

import pytest

from fourcade.batch import launcher

PYTHON = r"C:\Users\Ann Lee\python.exe"


@pytest.mark.parametrize(
    ("shell", "words", "line"),
    [
        ("powershell", [PYTHON, "-m", "pip"], f"& '{PYTHON}' -m pip"),
        ("powershell", ["py", r"..\run.py", "Zoë.py"], r"py ..\run.py Zoë.py"),
        ("powershell", ["py", "it's $HOME", "bot(1).py"], "py 'it''s $HOME' 'bot(1).py'"),
        ("powershell", ["py", "O\u2019Neil"], "py 'O\u2019\u2019Neil'"),
        ("cmd", [PYTHON, "-m", "pip"], f'"{PYTHON}" -m pip'),
        ("cmd", ["py", "R&D.py", "a,b", ""], 'py "R&D.py" "a,b" ""'),
        ("posix", ["/my python", "$a"], "'/my python' '$a'"),
    ],
)
def test_a_command_is_spelled_for_the_users_shell(shell, words, line, monkeypatch):
    monkeypatch.setattr(launcher, "_shell", lambda: shell)
    assert launcher.command_line(*words) == line


def test_the_words_from_run_py_are_spelled_for_it_too(monkeypatch):
    monkeypatch.setattr(launcher, "_shell", lambda: "cmd")
    monkeypatch.setenv("FOURCADE_LAUNCHER", r"py 'my games\run.py'")
    assert launcher.launcher() == r'py "my games\run.py"'


def test_a_venvs_python_is_named_and_not_the_one_that_it_handed_over_to(monkeypatch, tmp_path):
    ours, base = str(tmp_path / "venv" / "python"), str(tmp_path / "base" / "python")
    monkeypatch.delenv("FOURCADE_LAUNCHER", raising=False)
    monkeypatch.setattr(sys, "argv", ["__main__.py"])
    monkeypatch.setattr(sys, "orig_argv", [base, "-m", "fourcade"])
    monkeypatch.setattr(sys, "executable", ours)
    assert launcher.launcher() == launcher.command_line(ours, "-m", "fourcade")
