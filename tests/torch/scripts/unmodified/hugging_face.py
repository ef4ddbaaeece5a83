"""Fine-tunes a tiny BERT with the Trainer. It saves what the Trainer logged, for the test to compare."""

import argparse
import pickle

import torch
from transformers import BertConfig, BertForSequenceClassification, Trainer, TrainingArguments

parser = argparse.ArgumentParser()
parser.add_argument("--lr", type=float, default=1e-3)
parser.add_argument("--lora", action="store_true")
parser.add_argument("--accum", type=int, default=1)
options = parser.parse_args()

torch.manual_seed(0)
config = BertConfig(
    vocab_size=50, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16
)
model = BertForSequenceClassification(config)
if options.lora:
    from peft import LoraConfig, get_peft_model

    model = get_peft_model(model, LoraConfig(task_type="SEQ_CLS", r=2, target_modules=["query", "value"]))
data = [{"input_ids": ids, "labels": int(ids[0]) % 2} for ids in torch.randint(50, (32, 6))]
arguments = TrainingArguments(
    output_dir="outputs/bert",
    learning_rate=options.lr,
    per_device_train_batch_size=4,
    gradient_accumulation_steps=options.accum,
    max_steps=12,
    warmup_steps=4,
    logging_steps=2,
    eval_strategy="steps",
    eval_steps=6,
    save_steps=6,
    save_total_limit=1,
    report_to="tensorboard",
)
trainer = Trainer(model=model, args=arguments, train_dataset=data, eval_dataset=data[:8])
trainer.train()

names = {"loss": "train/loss", "learning_rate": "train/learning_rate", "eval_loss": "eval/loss"}
history = trainer.state.log_history
with open("expected.pickle", "wb") as file:
    pickle.dump(
        {tag: {row["step"]: row[key] for row in history if key in row} for key, tag in names.items()}, file
    )
