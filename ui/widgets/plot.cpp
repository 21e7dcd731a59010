#include "ui/widgets/plot.h"

#include "core/base/map_entries.h"
#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <qcustomplot.h>

#include <QMenu>
#include <QTemporaryFile>
#include <QToolTip>

namespace catscope {
namespace {

QString formatPlotValue(double value)
{
    return QLocale().toString(value, 'g', 4);
}

QCPScatterStyle createScatterStyle(Plot::Shape shape, const QColor &color)
{
    switch (shape) {
    case Plot::Shape::Line: return {};
    case Plot::Shape::Ring: return {QCPScatterStyle::ssCircle, QPen(color, 1.6), Qt::NoBrush, 8};
    case Plot::Shape::Diamond: return {QCPScatterStyle::ssDiamond, QPen(color), color, 11};
    case Plot::Shape::Cross: return {QCPScatterStyle::ssCross, QPen(color, 2), Qt::NoBrush, 8};
    case Plot::Shape::Triangle: return {QCPScatterStyle::ssTriangle, QPen(color), color, 8};
    case Plot::Shape::Square: return {QCPScatterStyle::ssSquare, QPen(color), color, 7};
    default: return {QCPScatterStyle::ssCircle, QPen(Qt::NoPen), color, 6};
    }
}

void setTickLabels(QCPAxis *axis, const QStringList &names)
{
    const qsizetype maxLength = axis->orientation() == Qt::Vertical ? 28 : 18;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const qsizetype step = 1 + names.size() / 48;
    for (qsizetype i = 0; i < names.size(); i += step)
        ticker->addTick(double(i),
                        names[i].size() > maxLength ? QString(names[i].left(maxLength - 1) + u'…') : names[i]);
    axis->setTicker(ticker);
    axis->setRange(-0.5, double(names.size()) - 0.5);
}

/// Moves each point's name to the first side of the point where it fits and covers no other name, or hides it. Later
/// series take precedence.
void placePointNames(QCustomPlot &plot)
{
    const std::array<std::pair<QPointF, Qt::Alignment>, 4> placements{{{{0, -8}, Qt::AlignHCenter | Qt::AlignBottom},
                                                                       {{0, 8}, Qt::AlignHCenter | Qt::AlignTop},
                                                                       {{-9, 0}, Qt::AlignRight | Qt::AlignVCenter},
                                                                       {{9, 0}, Qt::AlignLeft | Qt::AlignVCenter}}};
    QRegion freeArea(plot.axisRect()->rect());
    for (int i = plot.itemCount(); i-- > 0;) {
        auto *nameItem = qobject_cast<QCPItemText *>(plot.item(i));
        if (!nameItem || !nameItem->position->parentAnchor())
            continue;
        nameItem->setVisible(std::ranges::any_of(placements, [&](const auto &placement) {
            nameItem->position->setCoords(placement.first);
            nameItem->setPositionAlignment(placement.second);
            const QRegion area(
                QRectF(nameItem->topLeft->pixelPosition(), nameItem->bottomRight->pixelPosition()).toRect());
            const bool isFree = (area - freeArea).isEmpty();
            freeArea -= isFree ? area : QRegion();
            return isFree;
        }));
    }
}

void styleAxis(QCPAxis *axis, const QFont &font)
{
    axis->setBasePen(theme::getBorderColor());
    axis->setTickPen(theme::getBorderColor());
    axis->setSubTicks(false);
    axis->setLabelColor(theme::getMutedColor());
    axis->setTickLabelColor(theme::getMutedColor());
    axis->setLabelFont(font);
    axis->setTickLabelFont(font);
    axis->grid()->setPen(QPen(theme::applyOpacity(theme::getBorderColor(), 0.45)));
    axis->grid()->setZeroLinePen(theme::getBorderColor());
}

} // namespace

Plot::Plot(const QString &objectName) : m_plot(new QCustomPlot)
{
    setObjectName(objectName);
    m_plot->setObjectName("canvas");
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    setMinimumHeight(190);

    auto *menu = new QMenu(this);
    for (const QString suffix : {"png", "pdf", "csv"}) {
        menu->addAction(tr("Save as %1…").arg(suffix.toUpper()), this, [this, suffix] {
            try {
                if (const QString path =
                        askForOutputPath(this, tr("Save the plot"), this->objectName() + '.' + suffix, "*." + suffix);
                    !path.isEmpty())
                    save(path);
            } catch (const Error &error) {
                showError(this, error.getMessage());
            }
        });
    }
    auto *saveButton = new QToolButton;
    saveButton->setIcon(theme::createIcon("save"));
    saveButton->setToolTip(tr("Save the plot"));
    saveButton->setAccessibleName(saveButton->toolTip());
    saveButton->setAutoRaise(true);
    connect(saveButton, &QToolButton::clicked, this,
            [menu, saveButton] { menu->popup(saveButton->mapToGlobal(saveButton->rect().bottomLeft())); });
    auto *overlayLayout = new QGridLayout;
    overlayLayout->addWidget(m_plot, 0, 0);
    overlayLayout->addWidget(saveButton, 0, 0, Qt::AlignLeft | Qt::AlignBottom);
    setContentLayout(this, overlayLayout);

    connect(m_plot, &QCustomPlot::afterLayout, this, [this] { placePointNames(*m_plot); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent *event) {
        const auto point = findPointAt(event->pos());
        m_plot->setCursor(point && point->id >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), formatPlainToolTip(point ? point->name : QString()),
                           m_plot);
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) {
        if (const auto point = findPointAt(event->pos()); point && point->id >= 0)
            QMetaObject::invokeMethod(this, [this, id = point->id] { emit pointClicked(id); }, Qt::QueuedConnection);
    });
    redraw();
}

void Plot::setAxisLabels(const QString &xLabel, const QString &yLabel)
{
    m_plot->xAxis->setLabel(xLabel);
    m_plot->yAxis->setLabel(yLabel);
    setAccessibleName(tr("Plot of %1 against %2").arg(yLabel, xLabel));
}

void Plot::setSeries(std::vector<Series> series, bool showsLegend)
{
    m_series = std::move(series);
    std::erase_if(m_series, [](const Series &entry) { return entry.points.empty(); });
    m_showsLegend = showsLegend;
    redraw();
}

void Plot::setHeatmap(Heatmap heatmap)
{
    m_heatmap = std::move(heatmap);
    redraw();
}

void Plot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redraw();
}

void Plot::styleAxes()
{
    QFont smallFont = font();
    smallFont.setPointSizeF(smallFont.pointSizeF() * 0.85);
    const QPalette appPalette = QApplication::palette();
    m_plot->setBackground(appPalette.base());
    m_plot->setFont(smallFont);
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
        styleAxis(axis, smallFont);
        axis->setVisible(!m_series.empty() || !m_heatmap.values.empty());
        axis->grid()->setVisible(m_heatmap.values.empty());
    }
    QCPLegend *legend = m_plot->legend;
    legend->setVisible(m_showsLegend && !m_series.empty());
    legend->setFont(smallFont);
    legend->setTextColor(appPalette.color(QPalette::Text));
    legend->setBrush(theme::applyOpacity(appPalette.color(QPalette::Base), 0.85));
    legend->setBorderPen(theme::getBorderColor());
    legend->setIconSize(16, 12);
}

void Plot::positionLegend()
{
    const auto countPointsInCorner = [this](Qt::Alignment corner) {
        const auto isNearRangeEnd = [](double value, const QCPRange &range, bool isUpper) {
            return (isUpper ? range.upper - value : value - range.lower) < 0.25 * range.size();
        };
        int pointCount = 0;
        for (const Series &series : m_series) {
            pointCount += int(std::ranges::count_if(series.points, [&](const Point &point) {
                return isNearRangeEnd(point.x, m_plot->xAxis->range(), corner.testFlag(Qt::AlignRight)) &&
                       isNearRangeEnd(point.y, m_plot->yAxis->range(), corner.testFlag(Qt::AlignTop));
            }));
        }
        return pointCount;
    };
    m_plot->axisRect()->insetLayout()->setInsetAlignment(
        0, std::ranges::min({Qt::AlignLeft | Qt::AlignTop, Qt::AlignRight | Qt::AlignTop,
                             Qt::AlignRight | Qt::AlignBottom, Qt::AlignLeft | Qt::AlignBottom},
                            {}, countPointsInCorner));
}

void Plot::redraw()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    if (m_heatmap.values.empty() && m_plot->plotLayout()->hasElement(0, 1)) {
        m_plot->plotLayout()->remove(m_plot->plotLayout()->element(0, 1));
        m_plot->plotLayout()->simplify();
    }
    styleAxes();
    for (const Series &series : m_series)
        drawSeries(series);
    if (!m_heatmap.values.empty()) {
        drawHeatmap();
        drawCellLabels();
    } else if (m_series.empty()) {
        auto *emptyTextItem = new QCPItemText(m_plot);
        emptyTextItem->position->setType(QCPItemPosition::ptViewportRatio);
        emptyTextItem->position->setCoords(0.5, 0.5);
        emptyTextItem->setText(m_emptyText);
        emptyTextItem->setFont(font());
        emptyTextItem->setColor(theme::getMutedColor());
    } else if (m_ranges.isValid()) {
        m_plot->xAxis->setRange(m_ranges.left(), m_ranges.right());
        m_plot->yAxis->setRange(m_ranges.top(), m_ranges.bottom());
    } else {
        for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
            axis->setRange(0, 1);
            axis->rescale();
            axis->scaleRange(1.15);
        }
    }
    positionLegend();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::drawSeries(const Series &series)
{
    QVector<double> xs;
    QVector<double> ys;
    for (const Point &point : series.points) {
        xs.append(point.x);
        ys.append(point.y);
        if (!series.showsNames)
            continue;
        auto *nameItem = new QCPItemText(m_plot);
        auto *anchor = new QCPItemTracer(m_plot);
        anchor->setStyle(QCPItemTracer::tsNone);
        anchor->position->setCoords(point.x, point.y);
        nameItem->position->setParentAnchor(anchor->position);
        nameItem->setPadding({2, 0, 2, 0});
        nameItem->setLayer("legend");
        nameItem->setText(point.name.section('\n', 0, 0).left(24));
        nameItem->setBrush(theme::applyOpacity(QApplication::palette().color(QPalette::Base), 0.8));
        nameItem->setFont(m_plot->font());
        nameItem->setColor(QApplication::palette().color(QPalette::Text));
    }
    QCPGraph *graph = m_plot->addGraph();
    graph->setName(series.name);
    graph->setData(xs, ys);
    graph->setAdaptiveSampling(false);
    graph->setPen(QPen(series.color, 1.8));
    graph->setLineStyle(series.shape == Shape::Line || series.shape == Shape::LineWithDots ? QCPGraph::lsLine
                                                                                           : QCPGraph::lsNone);
    graph->setScatterStyle(createScatterStyle(series.shape, series.color));
}

void Plot::drawHeatmap()
{
    const int columnCount = int(m_heatmap.columnLabels.size());
    const int rowCount = int(m_heatmap.rowLabels.size());
    auto *colorMap = new QCPColorMap(m_plot->xAxis, m_plot->yAxis);
    colorMap->data()->setSize(columnCount, rowCount);
    colorMap->data()->setRange({0, std::max(columnCount - 1.0, 0.5)}, {0, std::max(rowCount - 1.0, 0.5)});
    for (int i = 0; i < columnCount * rowCount; ++i)
        colorMap->data()->setCell(i % columnCount, i / columnCount, m_heatmap.values[std::size_t(i)]);
    colorMap->setInterpolate(false);

    // Light to dark with even lightness steps, so that it is readable in grayscale and with color vision deficiency.
    QCPColorGradient gradient;
    gradient.setColorStops(
        {{0, QColor(0xF7FBDA)}, {0.33, QColor(0x86D0BB)}, {0.66, QColor(0x2185BB)}, {1, QColor(0x12256B)}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    if (!m_plot->plotLayout()->hasElement(0, 1))
        m_plot->plotLayout()->addElement(0, 1, new QCPColorScale(m_plot));
    auto *scale = qobject_cast<QCPColorScale *>(m_plot->plotLayout()->element(0, 1));
    scale->setBarWidth(10);
    scale->setLabel(m_heatmap.valueName);
    styleAxis(scale->axis(), m_plot->font());
    colorMap->setColorScale(scale);
    colorMap->setGradient(gradient);
    colorMap->rescaleDataRange(true);
    if (const QCPRange bounds = colorMap->data()->dataBounds(); bounds.size() < m_heatmap.minValueSpan)
        colorMap->setDataRange({bounds.upper - m_heatmap.minValueSpan, bounds.upper});
    setTickLabels(m_plot->xAxis, m_heatmap.columnLabels);
    setTickLabels(m_plot->yAxis, m_heatmap.rowLabels);
    m_plot->xAxis->setTickLabelRotation(columnCount > 12 || !m_heatmap.longNames.isEmpty() ? -90 : 0);
}

void Plot::drawCellLabels()
{
    const int columnCount = int(m_heatmap.columnLabels.size());
    for (const auto &[cellIndex, label] : MapEntries(m_heatmap.cellLabels)) {
        const int row = cellIndex / columnCount;
        auto *item = new QCPItemText(m_plot);
        item->position->setCoords(cellIndex % columnCount, row);
        item->setText(label);
        item->setFont(font());
        item->setColor(palette().text().color());
        item->setBrush(palette().base());
        item->setPadding({4, 1, 4, 1});
    }
}

QPoint Plot::getPixelPosition(const Point &point) const
{
    return QPointF(m_plot->xAxis->coordToPixel(point.x), m_plot->yAxis->coordToPixel(point.y)).toPoint();
}

std::optional<Plot::Point> Plot::findPointAt(QPoint position) const
{
    const int x = qRound(m_plot->xAxis->pixelToCoord(position.x()));
    const int y = qRound(m_plot->yAxis->pixelToCoord(position.y()));
    if (!m_heatmap.values.empty() && x >= 0 && y >= 0 && x < m_heatmap.columnLabels.size() &&
        y < m_heatmap.rowLabels.size()) {
        const int cellIndex = y * int(m_heatmap.columnLabels.size()) + x;
        const QStringList lines{m_plot->xAxis->label() + ": " + m_heatmap.longNames.value(x, m_heatmap.columnLabels[x]),
                                m_plot->yAxis->label() + ": " + m_heatmap.longNames.value(y, m_heatmap.rowLabels[y]),
                                m_heatmap.valueName + ": " + formatPlotValue(m_heatmap.values[std::size_t(cellIndex)]),
                                m_heatmap.cellNotes.value(cellIndex)};
        return Point{double(x), double(y), lines.join('\n').trimmed(), cellIndex};
    }
    std::optional<Point> nearest;
    int minDistance = 12;
    for (const Series &series : m_series) {
        for (const Point &point : series.points) {
            const int distance =
                (getPixelPosition(point) - position).manhattanLength() + (series.shape == Shape::Line ? 6 : 0);
            if (distance <= minDistance) {
                minDistance = distance;
                nearest = point;
                nearest->name = point.name.isEmpty() ? series.name : point.name;
            }
        }
    }
    if (nearest)
        nearest->name += u"\n%1: %2\n%3: %4"_s.arg(m_plot->xAxis->label(), formatPlotValue(nearest->x),
                                                   m_plot->yAxis->label(), formatPlotValue(nearest->y));
    return nearest;
}

QByteArray Plot::toCsv() const
{
    const QStringList axes{m_plot->xAxis->label(), m_plot->yAxis->label()};
    QByteArray csv =
        "\xEF\xBB\xBF" + formatCsvRow(m_heatmap.values.empty() ? QStringList{tr("Series"), tr("Name")} + axes
                                                               : axes + QStringList{m_heatmap.valueName});
    for (const Series &series : m_series) {
        for (const Point &point : series.points)
            csv += formatCsvRow(
                {series.name, point.name, QString::number(point.x, 'g', 8), QString::number(point.y, 'g', 8)});
    }
    for (qsizetype i = 0; i < qsizetype(m_heatmap.values.size()); ++i) {
        const qsizetype columnCount = m_heatmap.columnLabels.size();
        csv += formatCsvRow({m_heatmap.columnLabels[i % columnCount], m_heatmap.rowLabels[i / columnCount],
                             QString::number(m_heatmap.values[std::size_t(i)], 'g', 8)});
    }
    return csv;
}

void Plot::save(const QString &path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return writeFile(path, toCsv());
    // QCustomPlot writes only to a path, and not atomically.
    QTemporaryFile temporaryFile(path + ".XXXXXX");
    const bool isRendered = temporaryFile.open() && (path.endsWith(".pdf", Qt::CaseInsensitive)
                                                         ? m_plot->savePdf(temporaryFile.fileName())
                                                         : m_plot->savePng(temporaryFile.fileName(), 0, 0, 2));
    if (!isRendered)
        throw Error(path, Tr::tr("cannot be written (%1)").arg(temporaryFile.errorString()));
    writeFile(path, temporaryFile.readAll());
}

} // namespace catscope
