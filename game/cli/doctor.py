"""`smallville doctor`"""

from dataclasses import asdict

import typer

from game.base.errors import ModelError
from game.cli import options as opt
from game.cli import terminal


def doctor(model: opt.Model = None, host: opt.Host = None, json: opt.Json = False) -> None:
    """Check the server, examine the model, measure their speed, and say how to mend what is wrong."""
    from game.llm.checkup import Checkup
    from game.llm.connect import ModelChoice
    from game.questions import exam

    checkup = Checkup(ModelChoice(model, host), exam.marks)
    findings = []
    for finding in checkup.run():
        findings.append(finding)
        if not json:
            terminal.say(f"{finding.verdict:8} {finding.check:13} {finding.text}")
            if finding.cure:
                terminal.say(f"{'':22} {finding.cure}")
    ok = all(finding.verdict != "problem" for finding in findings)
    if json:
        speed = checkup.speed
        terminal.say_json(
            {
                "ok": ok,
                "host": checkup.host,
                "model": checkup.model,
                "speed": asdict(speed) if speed else None,
                "depth": speed.depth if speed else None,
                "findings": [asdict(finding) for finding in findings],
            }
        )
    if not ok:
        raise typer.Exit(ModelError.exit_status)
