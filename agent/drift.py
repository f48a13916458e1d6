"""Where what the agent decides and what it quotes have come apart."""

from knowledge.clauses import drift
from shop import rule_sets
from storage.database import Session
from storage.yaml_files import line_of


def drifts(db: Session, source: str) -> list[str]:
    return [
        f"line {line_of(source, path)}, '{rule.name}': {problem}"
        for path, rule in rule_sets.parse(source).placed()
        if rule.clause and (problem := drift(db, rule.clause.document, rule.clause.quote, rule.figures))
    ]
