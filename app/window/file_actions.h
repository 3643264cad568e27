// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

#include <functional>

class QFileDialog;
class QMimeData;

namespace parlour {

class GameLauncher;
class Navigator;
class PageOpener;
class Storage;
struct Record;
namespace load {
struct Opened;
}

/// Games in and out of the window: files, drops and the clipboard.
class FileActions : public QObject
{
    Q_OBJECT

public:
    /// Files may be dropped on `dropTarget`, and dialogs open over it.
    FileActions(GameLauncher& launcher, const Navigator& navigator, PageOpener& pages,
                Storage& storage, QWidget* dropTarget);

    void chooseAndOpen();
    /// For the start of the program, since it waits for the disk. Returns why not, having told the
    /// player; empty if it opened.
    QString open(const QString& path);
    void openInBackground(const QString& path);
    /// This and copyBoard() need a game on the screen.
    void chooseAndSave();
    void save(const Record& record, const QString& path);
    void copyBoard();
    void paste();
    void chooseAndExportHistory();
    void chooseAndImportHistory();

signals:
    void historyImported();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QFileDialog* createFileDialog(const QString& title, const QString& filters);
    /// On the table, if a game is on the screen.
    void showMessage(const QString& text);
    void take(const QMimeData& data, const QString& source);
    void takeText(const QString& text, const QString& source);
    QString receive(const QString& source, const std::function<load::Opened()>& read);

    GameLauncher& m_launcher;
    const Navigator& m_navigator;
    PageOpener& m_pages;
    Storage& m_storage;
    QWidget* m_dialogParent;
};

} // namespace parlour
