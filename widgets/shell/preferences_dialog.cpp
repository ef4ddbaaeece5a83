#include "widgets/shell/preferences_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

} // namespace

PreferencesDialog::PreferencesDialog(const Preferences& preferences, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Preferences"));
    const auto createChoice = [&](const char* name, QString Preferences::* setting,
                                  const QList<std::pair<QString, QString>>& choices) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->addItem(tr("As the system"), QString());
        for (const auto& [value, title] : choices) {
            box->addItem(title, value);
        }
        box->setCurrentIndex(std::max(box->findData(preferences.*setting), 0));
        connect(box, &QComboBox::activated, this, [this, box, setting] {
            emit edited(
                [setting, value = box->currentData().toString()](Preferences& own) { own.*setting = value; });
        });
        return box;
    };
    auto* reopens = new QCheckBox(tr("&Reopen the last folders at the start"));
    reopens->setObjectName("reopensFolders");
    reopens->setChecked(preferences.reopensFolders);
    QLabel* note = mutedLabel(
        tr("Another language shows from the next start. German and Chinese are machine-translated."));
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* rules =
        buttons->addButton(tr("Rules and &notifications…"), QDialogButtonBox::ResetRole);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);

    auto* form = new QFormLayout;
    form->setSpacing(theme::kGap);
    form->addRow(tr("&Theme"), createChoice("theme", &Preferences::theme,
                                            {{u"light"_s, tr("Light")}, {u"dark"_s, tr("Dark")}}));
    // Each in its own words, for someone who cannot read the current one.
    form->addRow(tr("&Language"), createChoice("language", &Preferences::language,
                                               {{u"en"_s, u"English"_s},
                                                {u"de"_s, u"Deutsch (maschinell übersetzt)"_s},
                                                {u"zh_CN"_s, u"简体中文（机器翻译）"_s}}));
    form->addRow(QString(), note);
    form->addRow(QString(), reopens);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kLargeGap, theme::kLargeGap, theme::kLargeGap, theme::kLargeGap);
    layout->addLayout(form, 1);
    layout->addSpacing(theme::kLargeGap);
    layout->addWidget(buttons);
    setMinimumWidth(30 * fontMetrics().height());

    connect(reopens, &QCheckBox::clicked, this,
            [this](bool isOn) { emit edited([isOn](Preferences& own) { own.reopensFolders = isOn; }); });
    connect(rules, &QPushButton::clicked, this, [this] {
        accept();
        emit rulesRequested();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace stepwatch
