// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QMimeData;

namespace parlour {

class Game;
class MainWindow;
struct Record;

/// Games in and out of the window: files, drops and the clipboard.
class FileActions : public QObject
{
    Q_OBJECT

public:
    explicit FileActions(MainWindow& window);

    void chooseAndOpen();
    /// Returns why not, having told the player; empty if it opened.
    QString open(const QString& path);
    void chooseAndSave();
    void save(const Record& record, const QString& path);
    void copyBoard();
    void paste();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data, const QString& source);
    QString receive(const QString& source, const std::function<std::unique_ptr<Game>()>& read);

    MainWindow& m_window;
};

} // namespace parlour
