#include "widgets/common/labels.h"

#include "widgets/common/theme.h"

#include <QPushButton>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace {

class YieldingLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        if (width() >= sizeHint().width()) {
            QLabel::paintEvent(event);
        }
    }
};

} // namespace

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::WindowText); // also on a page of the base colour
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setFont(theme::font(theme::Type::Heading));
    return label;
}

QLabel* mutedLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    showStatus(*label, {}, text);
    return label;
}

QLabel* yieldingLabel() {
    auto* label = new YieldingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(1);
    showStatus(*label, {}, {});
    return label;
}

QLabel* wrappingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton* linkButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
    theme::recolor(button, [](QPalette& palette) {
        palette.setColor(QPalette::ButtonText, palette.color(QPalette::Link));
    });
    return button;
}

void showStatus(QLabel& label, const QString& error, const QString& otherwise) {
    const auto restyle = [&label] {
        QPalette palette = label.palette();
        palette.setColor(QPalette::WindowText, label.property("isError").toBool()
                                                   ? theme::errorColor(palette)
                                                   : theme::mutedText(palette));
        label.setPalette(palette);
    };
    const bool isFollowing = label.property("isError").isValid();
    label.setProperty("isError", !error.isEmpty());
    isFollowing ? restyle() : theme::follow(&label, restyle);
    label.setText(error.isEmpty() ? otherwise : error);
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(uR"(\(&\w\)|&(.))"_s);
    return text.replace(mark, u"\\1"_s);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

} // namespace stepwatch
