"""Every text in the sources has a finished translation that keeps its placeholders."""

import re
import shutil
import subprocess
import tempfile
import unittest
from os import environ
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
PLURAL_FORMS = {"en": 2, "de": 2, "zh_CN": 1}


def marks(text):
    """Its placeholders, its mnemonics, and the ellipsis of a command that opens a dialog."""
    return (
        set(re.findall(r"%L?[1-9]|%p|\{run_dir\}", text)),
        len(re.findall(r"&\w", text.replace("&&", ""))),
        text.endswith("…"),
    )


class TranslationsTest(unittest.TestCase):
    def faults_of(self, language):
        with tempfile.TemporaryDirectory() as folder:
            copy = shutil.copy(ROOT / f"translations/stepwatch_{language}.ts", folder)
            options = ["-silent", "-I", ".", *(["-pluralonly"] if language == "en" else [])]
            command = [environ["LUPDATE"], *options, "app", "models", "widgets", "-ts", copy]
            updated = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
            messages = ElementTree.parse(copy).findall("context/message")
        self.assertEqual(updated.stderr, "")
        self.assertTrue(messages)
        for message in messages:
            source, translation = message.findtext("source"), message.find("translation")
            forms = [form.text or "" for form in list(translation) or [translation]]
            if translation.get("type") or not all(forms):
                yield f"{translation.get('type', 'empty')}: {source}"
            elif message.get("numerus") and len(forms) != PLURAL_FORMS[language]:
                yield f"wrong number of plural forms: {source}"
            elif any(marks(form) != marks(source) for form in forms) or ("%n" in source) != (
                "%n" in forms[-1]
            ):
                yield f"other placeholders: {source}"

    def test_all_are_complete(self):
        for language in PLURAL_FORMS:
            with self.subTest(language):
                faults = "\n".join(self.faults_of(language))
                self.assertFalse(faults, "Build the target update_translations, and translate these.")
