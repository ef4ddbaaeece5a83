#include "widgets/metrics/figure_dialog.h"

#include "models/curves/curve_words.h"
#include "widgets/charts/drawing_pool.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

FigureDialog::FigureDialog(ChartExport chart, FigureSettings settings, QWidget* parent)
    : QDialog(parent), m_chart(std::move(chart)), m_settings(std::move(settings)), m_preview(plainLabel()),
      m_status(wrappingLabel()),
      m_rendering([this](const QImage& image) { m_preview->setPixmap(QPixmap::fromImage(image)); },
                  {.pool = &drawingPool()}) {
    setWindowTitle(tr("Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview->setObjectName("figurePreview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->installEventFilter(this);
    showStatus(*m_status, {},
               m_chart.method().isEmpty() ? QString() : tr("For the caption: %1.").arg(m_chart.method()));

    auto* form = new QFormLayout;
    form->setSpacing(theme::kGap);
    addMeasures(*form);
    addTexts(*form);
    addLegend(*form);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(theme::kLargeGap);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_status, 1, 0);
    layout->addWidget(createButtons(), 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    resize(fontMetrics().averageCharWidth() * 150, fontMetrics().lineSpacing() * 40);
}

void FigureDialog::addMeasures(QFormLayout& form) {
    const auto add = [&](const char* name, const QString& label, const QString& unit, ValueRange range,
                         double FigureSettings::* setting) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setDecimals(setting == &FigureSettings::fontPoints ? 1 : 2);
        box->setSingleStep(0.5);
        box->setRange(range.lowest, range.highest);
        box->setSuffix(u' ' + unit);
        box->setValue(m_settings.*setting);
        form.addRow(label, box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, setting](double value) {
            m_settings.*setting = value;
            takeEdit();
        });
    };
    add("figureWidth", tr("&Width"), u"cm"_s, Figure::kSidesCm, &FigureSettings::widthCm);
    add("figureHeight", tr("&Height"), u"cm"_s, Figure::kSidesCm, &FigureSettings::heightCm);
    add("figureFont", tr("&Font size"), u"pt"_s, Figure::kFontPoints, &FigureSettings::fontPoints);
    auto* serifs = new QCheckBox(tr("With se&rifs"));
    serifs->setChecked(m_settings.hasSerifs);
    form.addRow(QString(), serifs);
    connect(serifs, &QCheckBox::toggled, this, [this](bool isOn) {
        m_settings.hasSerifs = isOn;
        takeEdit();
    });
}

void FigureDialog::addTexts(QFormLayout& form) {
    const ChartSpec& spec = m_chart.spec;
    const auto add = [&](const char* name, const QString& label, const QString& usual,
                         std::optional<QString> FigureTexts::* text) {
        auto* line = new QLineEdit((m_settings.texts.value(spec.id).*text).value_or(usual));
        line->setObjectName(name);
        line->setPlaceholderText(tr("None"));
        form.addRow(label, line);
        connect(line, &QLineEdit::textChanged, this, [this, usual, text](const QString& typed) {
            m_settings.texts[m_chart.spec.id].*text = typed == usual ? std::nullopt : std::optional(typed);
            takeEdit();
        });
    };
    add("figureTitle", tr("&Title"), {}, &FigureTexts::title);
    add("figureXLabel", tr("&X axis"), titleOfXAxis(spec.xAxis, spec.xMetric), &FigureTexts::xLabel);
    add("figureYLabel", tr("&Y axis"), spec.title, &FigureTexts::yLabel);
}

void FigureDialog::addLegend(QFormLayout& form) {
    auto* place = new QComboBox;
    place->setObjectName("figureLegend");
    place->addItems({tr("Where it hides least"), tr("Top left"), tr("Top right"), tr("Bottom left"),
                     tr("Bottom right"), tr("Below"), tr("None")});
    place->setCurrentIndex(static_cast<int>(m_settings.legend));
    form.addRow(tr("&Legend"), place);
    connect(place, &QComboBox::currentIndexChanged, this, [this](int row) {
        m_settings.legend = static_cast<LegendPlace>(row);
        takeEdit();
    });

    auto* names = new QListWidget;
    names->setObjectName("figureLegendTexts");
    names->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names->setTextElideMode(Qt::ElideMiddle);
    theme::tintSelection(names, QPalette::Base);
    for (const PlottedCurve& plotted : m_chart.curves) {
        const QString label = plotted.curve.label();
        auto* item = new QListWidgetItem(glyphIcon(Glyph::Dot, plotted.curve.color),
                                         m_settings.legendTexts.value(label, label), names);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(Qt::UserRole, label);
        item->setToolTip(plainToolTip(label));
    }
    form.addRow(tr("&Names"), names);
    QLabel* hint = wrappingLabel();
    showStatus(*hint, {}, tr("Double-click a name to change it. An empty one is left out."));
    form.addRow(hint);
    connect(names, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString label = item->data(Qt::UserRole).toString();
        m_settings.legendTexts.remove(label);
        if (item->text() != label) {
            m_settings.legendTexts.insert(label, item->text());
        }
        takeEdit();
    });
}

QWidget* FigureDialog::createButtons() {
    using Format = ChartExport::Format;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter only ends an edit
    const auto announce = [this](const Announcement& message) { showStatus(*m_status, {}, message.text); };
    for (const Format format : {Format::Png, Format::Svg, Format::Pdf}) {
        const QString suffix = ChartExport::suffixOf(format);
        QPushButton* button =
            buttons->addButton(tr("Save as %1…").arg(suffix.toUpper()), QDialogButtonBox::ActionRole);
        button->setObjectName(u"figure-"_s + suffix);
        connect(button, &QPushButton::clicked, this, [=, this] {
            chooseFileNamedAfter(this, m_chart.spec.title, suffix, [=, this](const QString& path) {
                // The dialog may be closed before the file is written.
                saveTo(parentWidget(), path, m_chart.writer(ChartExport::formatOf(path, format), m_settings),
                       [announce, alive = QPointer(this)](const Announcement& message) {
                           alive ? announce(message) : void();
                       });
            });
        });
        button->setAutoDefault(false);
        if (format == Format::Pdf) {
            theme::makePrimary(button);
        }
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void FigureDialog::takeEdit() {
    emit edited(m_settings);
    renderPreview();
}

void FigureDialog::renderPreview() {
    constexpr double kCmPerInch = 2.54;
    const auto inches = [](double centimetres) {
        return std::clamp(centimetres, Figure::kSidesCm.lowest, Figure::kSidesCm.highest) / kCmPerInch;
    };
    const double ratio = devicePixelRatioF();
    const double dotsPerInch = ratio * std::min(m_preview->width() / inches(m_settings.widthCm),
                                                m_preview->height() / inches(m_settings.heightCm));
    m_rendering.update([chart = m_chart, settings = m_settings, dotsPerInch, ratio] {
        QImage image = chart.figure(settings).image(std::max(dotsPerInch, 1.0));
        image.setDevicePixelRatio(ratio);
        return image;
    });
}

bool FigureDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        renderPreview();
    }
    return false;
}

} // namespace stepwatch
