#include "widgets/runs/resume_dialog.h"

#include "models/text/numbers.h"
#include "models/text/shell_words.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

ResumeDialog::ResumeDialog(const QString& runName, ResumeOffer offer, QWidget* parent)
    : QDialog(parent), m_offer(std::move(offer)), m_checkpoints(new QComboBox), m_otherPath(new QLineEdit),
      m_words(new QLineEdit), m_explanation(wrappingLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Resume"));
    m_checkpoints->setObjectName("checkpoints");
    m_checkpoints->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const RunOutputs::File& file : m_offer.outputs.checkpoints) {
        if (file.isWhole) {
            const QString name = fontMetrics().elidedText(m_offer.outputs.shortPath(file.path).simplified(),
                                                          Qt::ElideLeft, 20 * fontMetrics().height());
            const QString text =
                u"%1 · %2 · %3"_s.arg(name, formatBytes(file.size), formatClockTime(file.modified));
            m_checkpoints->addItem(file.isSure ? text : tr("%1, perhaps of another run").arg(text),
                                   file.path);
        }
    }
    m_checkpoints->addItem(tr("None"), u""_s);
    m_checkpoints->addItem(tr("Another"));
    m_checkpoints->setCurrentIndex(m_offer.outputs.bestCheckpoint().isEmpty() ? m_checkpoints->count() - 2
                                                                              : 0);
    m_otherPath->setObjectName("otherCheckpoint");
    m_otherPath->setPlaceholderText(tr("Its path on the run's host"));
    m_otherPath->setAccessibleName(m_otherPath->placeholderText());
    m_words->setObjectName("addedWords");
    m_words->setPlaceholderText(tr("Nothing"));
    m_explanation->setObjectName("resumeExplanation");
    m_explanation->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_explanation->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_resume = buttons->addButton(tr("&Resume"), QDialogButtonBox::AcceptRole);
    m_resume->setObjectName("resume");
    m_resume->setDefault(true);
    theme::makePrimary(m_resume);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(theme::kLargeGap, theme::kLargeGap, theme::kLargeGap, theme::kLargeGap);
    form->setSpacing(theme::kGap);
    form->addRow(wrappingLabel(tr("“%1” gets a new attempt, with the code as it is now. Its curves go on.")
                                   .arg(runName.simplified())));
    form->addRow(tr("&Checkpoint"), m_checkpoints);
    form->addRow(QString(), m_otherPath);
    form->addRow(tr("&Add to the command"), m_words);
    form->addRow(m_explanation);
    form->addRow(buttons);
    setMinimumWidth(50 * fontMetrics().height());
    connect(m_checkpoints, &QComboBox::currentIndexChanged, this, &ResumeDialog::explain);
    connect(m_otherPath, &QLineEdit::textChanged, this, &ResumeDialog::explain);
    connect(m_words, &QLineEdit::textChanged, this, &ResumeDialog::explain);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    explain();
}

ResumeChoice ResumeDialog::choice() const {
    const QVariant chosen = m_checkpoints->currentData();
    // Behind a program, `name=value` is an argument and no assignment.
    return {chosen.isValid() ? chosen.toString() : m_otherPath->text().trimmed(),
            splitWords(u"program "_s + m_words->text()).value_or(QStringList()).mid(1)};
}

void ResumeDialog::explain() {
    const ResumeChoice chosen = choice();
    const bool isOther = !m_checkpoints->currentData().isValid();
    const QString error = errorMessage(splitWords(u"program "_s + m_words->text()));
    QStringList sentences{m_offer.problem, chosen.checkpoint.isEmpty()
                                               ? tr("Without a checkpoint, the same command runs again.")
                                               : m_offer.describePassing(chosen.addedWords)};
    for (const RunOutputs::File& file : m_offer.outputs.checkpoints) {
        if (!file.isWhole && sentences.size() < 3) {
            sentences << tr("%1 is not whole, and is not offered.").arg(m_offer.outputs.shortPath(file.path));
        }
    }
    static_cast<QFormLayout*>(layout())->setRowVisible(m_otherPath, isOther);
    showStatus(*m_explanation, error, sentences.join(u' ').trimmed());
    m_resume->setEnabled(error.isEmpty() && !(isOther && chosen.checkpoint.isEmpty()));
}

} // namespace stepwatch
