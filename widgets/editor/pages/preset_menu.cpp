#include "widgets/editor/pages/preset_menu.h"

#include "models/base/background.h"
#include "models/config/editing/user_presets.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"

#include <QInputDialog>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString menuText(const Preset& preset) {
    return preset.title.simplified().left(80).replace(u'&', u"&&"_s);
}

} // namespace

PresetMenu::PresetMenu(const ConfigKind& kind, std::function<Json()> current, QWidget* parent)
    : QMenu(parent), m_kind(kind), m_current(std::move(current)),
      m_removals(new QMenu(tr("Delete a preset"), this)) {
    setToolTipsVisible(true);
    rebuild();
    loadOwn();
    connect(this, &QMenu::aboutToShow, this, &PresetMenu::loadOwn); // another window may have saved one
}

void PresetMenu::loadOwn() {
    runInBackground(
        this, [kind = &m_kind] { return user_presets::load(*kind); },
        [this](const std::vector<Preset>& presets) {
            if (std::exchange(m_own, presets) != presets) {
                rebuild();
            }
        });
}

void PresetMenu::rebuild() {
    clear();
    m_removals->clear();
    for (const std::vector<Preset>& group : {m_kind.presets(), m_own}) {
        for (const Preset& preset : group) {
            addAction(menuText(preset), this, [this, preset] {
                emit chosen(preset);
            })->setToolTip(plainToolTip(preset.description));
        }
        addSeparator();
    }
    for (const Preset& preset : m_own) {
        m_removals->addAction(menuText(preset), this, [this, title = preset.title] {
            QMessageBox* box = createMessage(QMessageBox::Question, m_removals->title(),
                                             tr("Delete the preset “%1”?").arg(title), parentWidget());
            connect(box->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
                    [this, title] {
                        change([kind = &m_kind, title] { return user_presets::remove(*kind, title); },
                               tr("Deleted the preset “%1”.").arg(title));
                    });
            box->addButton(QMessageBox::Cancel);
            box->open();
        });
    }
    addAction(tr("Save as a preset…"), this, &PresetMenu::askForName)->setObjectName("savePreset");
    addMenu(m_removals)->setEnabled(!m_own.empty());
}

void PresetMenu::askForName() {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save as a preset"));
    dialog->setLabelText(tr("Name:"));
    connect(dialog, &QInputDialog::textValueChanged, this, [this, dialog](const QString& typed) {
        dialog->setOkButtonText(
            std::ranges::count(m_own, typed.trimmed(), &Preset::title) > 0 ? tr("&Replace") : tr("&Save"));
    });
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const QString title = typed.trimmed().isEmpty() ? QStringLiteral("Unnamed") : typed.trimmed();
        change([kind = &m_kind, title,
                config = m_current()] { return user_presets::save(*kind, title, config); },
               tr("Saved the preset “%1”.").arg(title));
    });
    dialog->setOkButtonText(tr("&Save"));
    dialog->open();
}

void PresetMenu::change(const std::function<Result<>()>& work, const QString& success) {
    runInBackground(this, work, [this, success](const Result<>& done) {
        emit announced(done.map([&success] { return success; }));
        loadOwn();
    });
}

} // namespace stepwatch
