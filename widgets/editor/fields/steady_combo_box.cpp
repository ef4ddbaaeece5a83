#include "widgets/editor/fields/steady_combo_box.h"

namespace stepwatch {

SteadyComboBox::SteadyComboBox(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::StrongFocus);
}

void SteadyComboBox::showPopup() {
    emit droppingDown();
    QComboBox::showPopup();
}

} // namespace stepwatch
