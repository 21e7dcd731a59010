"""Print the F1 of a corpus's annotations after a simulated review, for each budget of decisions.

    review_curve.py CLI PACK GOLD 100 500 [--error-rate 0.05]     the queue
    review_curve.py CLI PACK GOLD 500 5000 --sequential LINKER    document by document, then one training run

The simulated reviewer answers from GOLD, which the program never receives. An answer costs one decision, and one more
for each gold annotation that it gives with other offsets. In sequential review each suggestion costs one decision, and
so does each gold annotation that is missing. F1 covers decisions and suggestions, matched on start, end and CUI.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Link = tuple[int, int, str]
LinksByDocument = dict[str, set[Link]]


@dataclass
class Simulation:
    cli: str
    pack: str
    directory: Path
    texts: dict[str, str]
    gold: LinksByDocument

    def run_cli(self, *arguments: object) -> str:
        result = subprocess.run([self.cli, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)
        if result.returncode:
            raise SystemExit(f"{arguments[0]} exited with status {result.returncode}: {result.stderr}")
        return result.stdout

    def read_annotations(self, path: Path, *options: str) -> tuple[dict[str, str], LinksByDocument]:
        export = json.loads(self.run_cli("convert", *options, path, "--to", "trainer", "-o", "-"))
        documents = [document for project in export["projects"] for document in project["documents"]]
        return (
            {document["name"]: document["text"] for document in documents},
            {
                document["name"]: {
                    (link["start"], link["end"], link["cui"])
                    for link in document["annotations"]
                    if not link.get("deleted") and not re.search(r"^-1$|[|+]", link["cui"])
                }
                for document in documents
            },
        )

    def annotate_documents(self, pack: object) -> LinksByDocument:
        output = self.run_cli("annotate", "-m", pack, self.directory / "documents.jsonl")
        return {
            record["name"]: {(link["start"], link["end"], link["cui"]) for link in record["entities"].values()}
            for record in map(json.loads, output.rstrip("\n").split("\n"))
        }

    def compute_f1(self, predicted: LinksByDocument) -> float:
        match_count = sum(len(links & predicted[name]) for name, links in self.gold.items())
        return 2 * match_count / sum(len(links) + len(predicted[name]) for name, links in self.gold.items())

    def create_wrong_answer(
        self, query: dict[str, Any], true_links: list[Link], generator: random.Random
    ) -> list[Link]:
        """Reject a true mention. Accept a false one, with the proposed concept or else a random one."""
        if true_links:
            return []
        cui = query["cui"] or generator.choice(sorted({link[2] for links in self.gold.values() for link in links}))
        return [(query["start"], query["end"], cui)]

    def review_with_queue(self, budget: int, error_rate: float, seed: int) -> tuple[LinksByDocument, float]:
        """Return the project's annotations, and the queue's last estimate of the errors left."""
        project = self.directory / f"{budget}.catscope"
        self.run_cli("project", "-m", self.pack, "-o", project, self.directory / "documents.jsonl")
        generator = random.Random(seed)
        estimated_errors = 0.0
        with subprocess.Popen(
            [self.cli, "review", project], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            assert process.stdin and process.stdout
            for query in map(json.loads, process.stdout):
                estimated_errors = query["estimated_errors"]
                links = sorted(
                    link for link in self.gold[query["document"]] if link[0] < query["end"] and query["start"] < link[1]
                )
                if generator.random() < error_rate:
                    links = self.create_wrong_answer(query, links, generator)
                budget -= 1 + sum(link[:2] != (query["start"], query["end"]) for link in links)
                if budget < 0:
                    break
                answer = {"annotations": [{"start": start, "end": end, "cui": cui} for start, end, cui in links]}
                print(json.dumps(answer), file=process.stdin, flush=True)
            process.communicate()
        if process.returncode:
            raise SystemExit(f"review exited with status {process.returncode}")
        return self.read_annotations(project, "--with-suggestions")[1], estimated_errors

    def review_sequentially(self, budget: int, linker: str, seed: int) -> LinksByDocument:
        suggestions = self.annotate_documents(self.pack)
        documents: list[dict[str, Any]] = []
        for name in random.Random(seed).sample(sorted(self.texts), len(self.texts)):
            cuis = {link[:2]: link[2] for link in [*sorted(suggestions[name]), *sorted(self.gold[name])]}
            budget -= len(cuis)
            if budget < 0:
                break
            gold_spans = {link[:2] for link in self.gold[name]}
            documents.append(
                {
                    "id": len(documents),
                    "name": name,
                    "text": self.texts[name],
                    "annotations": [
                        {
                            "start": span[0],
                            "end": span[1],
                            "cui": cui,
                            "validated": True,
                            "correct": span in gold_spans,
                            "deleted": span not in gold_spans,
                        }
                        for span, cui in sorted(cuis.items())
                    ],
                }
            )
        export, trained = self.directory / "export.json", self.directory / f"{len(documents)}.zip"
        export.write_text(json.dumps({"projects": [{"id": 1, "name": "review", "cuis": "", "documents": documents}]}))
        self.run_cli("train", "-m", self.pack, "--linker", linker, "--annotations", export, "-o", trained)
        return self.annotate_documents(trained) | {
            document["name"]: self.gold[document["name"]] for document in documents
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cli")
    parser.add_argument("pack")
    parser.add_argument("gold", type=Path)
    parser.add_argument("budgets", type=int, nargs="+")
    parser.add_argument("--sequential", metavar="LINKER")
    parser.add_argument("--error-rate", type=float, default=0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        simulation = Simulation(arguments.cli, arguments.pack, Path(directory), {}, {})
        simulation.texts, simulation.gold = simulation.read_annotations(arguments.gold)
        Path(directory, "documents.jsonl").write_text(
            "".join(json.dumps({"name": name, "text": text}) + "\n" for name, text in simulation.texts.items())
        )
        for budget in arguments.budgets:
            result: dict[str, float] = {"budget": budget}
            if arguments.sequential:
                predicted = simulation.review_sequentially(budget, arguments.sequential, arguments.seed)
            else:
                predicted, result["estimated_errors"] = simulation.review_with_queue(
                    budget, arguments.error_rate, arguments.seed
                )
            result["errors"] = sum(len(links ^ predicted[name]) for name, links in simulation.gold.items())
            print(json.dumps(result | {"f1": round(simulation.compute_f1(predicted), 4)}), flush=True)


if __name__ == "__main__":
    main()
