#include "widgets/common/run_picker.h"

#include "widgets/common/glyphs.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <algorithm>

namespace stepwatch {

RunPicker::RunPicker(QWidget* parent) : QComboBox(parent) {
    setAccessibleName(tr("Run"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(24);
    setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    setEnabled(false);
    connect(this, &QComboBox::activated, this, [this](int row) { m_preferred = m_runs[row].run.id; });
    theme::follow(this, [this] {
        for (int row = 0; row < count(); ++row) {
            setItemIcon(row, glyphIcon(Glyph::Dot, colorOfRun(m_runs[row], palette())));
        }
    });
}

void RunPicker::setRuns(std::vector<ListedRun> runs) {
    const QSignalBlocker blocker(this);
    const QString shown = currentData().toString();
    const bool sameItems =
        std::ranges::equal(runs, m_runs, [](const ListedRun& first, const ListedRun& second) {
            return first.run.id == second.run.id && first.name == second.name &&
                   first.choice == second.choice;
        });
    m_runs = std::move(runs);
    if (sameItems) { // refilling would disturb an open list
        return;
    }
    clear();
    for (const ListedRun& listed : m_runs) {
        addItem(glyphIcon(Glyph::Dot, colorOfRun(listed, palette())), listed.name, listed.run.id);
    }
    const int preferred = findData(m_preferred);
    setCurrentIndex(preferred >= 0 ? preferred : std::max(findData(shown), 0));
    setEnabled(count() > 0);
}

void RunPicker::prefer(const QString& path) {
    m_preferred = path;
    if (const int row = findData(path); row >= 0) {
        setCurrentIndex(row);
    }
}

const ListedRun* RunPicker::currentRun() const {
    return currentIndex() < 0 ? nullptr : &m_runs[currentIndex()];
}

} // namespace stepwatch
