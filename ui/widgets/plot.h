#pragma once

#include <QMap>
#include <QWidget>

class QCustomPlot;

namespace catscope {

/// A QCustomPlot with labelled axes, values on hover, and a menu that saves it as PNG, PDF or CSV.
class Plot : public QWidget {
    Q_OBJECT
public:
    enum class Shape : std::uint8_t { Line, LineWithDots, Dot, Ring, Diamond, Cross, Triangle, Square };

    struct Point {
        double x = 0;
        double y = 0;
        QString name{};
        int id = -1; ///< Passed to pointClicked().
    };

    struct Series {
        QString name;
        Shape shape = Shape::Dot;
        QColor color;
        std::vector<Point> points{};
        bool showsNames = false;
    };

    struct Heatmap {
        QString valueName;
        QStringList columnLabels;
        QStringList rowLabels;
        std::vector<double> values;      ///< Row-major; NaN for a missing value.
        QStringList longNames{};         ///< Tooltip labels, if rows and columns list the same items.
        QStringList cellNotes{};         ///< A further tooltip line for each of `values`.
        QMap<int, QString> cellLabels{}; ///< Text to draw in a cell, by its index in `values`.
        double minValueSpan = 0;         ///< The least range of the color scale, so that tiny differences look tiny.
    };

    explicit Plot(const QString &objectName);

    void setAxisLabels(const QString &xLabel, const QString &yLabel);
    /// Sets fixed axis ranges. By default the ranges fit the data.
    void setRanges(QRectF ranges) { m_ranges = ranges; }
    void setSeries(std::vector<Series> series, bool showsLegend = true);
    /// Clicking a cell emits pointClicked() with the cell's index in `values`.
    void setHeatmap(Heatmap heatmap);
    void setEmptyText(const QString &text) { m_emptyText = text; }

    const std::vector<Series> &getSeries() const { return m_series; }
    QPoint getPixelPosition(const Point &point) const;
    /// The suffix of `path` selects the format. Throws if the file cannot be written.
    void save(const QString &path);

signals:
    void pointClicked(int id);

protected:
    void changeEvent(QEvent *event) override;

private:
    void redraw();
    void styleAxes();
    /// Moves the legend to the corner where it covers the fewest points.
    void positionLegend();
    void drawSeries(const Series &series);
    void drawHeatmap();
    void drawCellLabels();
    std::optional<Point> findPointAt(QPoint position) const;
    QByteArray toCsv() const;

    QCustomPlot *m_plot;
    std::vector<Series> m_series;
    Heatmap m_heatmap;
    QRectF m_ranges;
    QString m_emptyText;
    bool m_showsLegend = true;
};

} // namespace catscope
