// SPDX-License-Identifier: MIT
#pragma once

#include <QCoreApplication>

#include <functional>

namespace parlour {

class Database;

/// The history's SQLite file: opening it, its version, and mending it when it is damaged.
class HistoryFile
{
    Q_DECLARE_TR_FUNCTIONS(HistoryFile)

public:
    /// It is begun again after a fault, so it must keep nothing from an earlier try.
    using Job = std::function<void(Database&)>;
    using Notify = std::function<void(const QString&)>;

    HistoryFile(QString path, Notify notify) : m_path(std::move(path)), m_notify(std::move(notify))
    {
    }

    /// Each is one transaction, and may throw DiskError. With no history yet, nothing is read.
    /// A history of an earlier version is migrated within the same transaction.
    void read(const Job& job) const;
    void write(const Job& job) const;
    /// Without migrating, so that an old history can be exported from a disk that is full.
    void readAnyVersion(const Job& job) const;

private:
    enum class Access : std::uint8_t { Read, ReadAnyVersion, Write };

    static void transact(const QString& path, Access access, const Job& job);
    void persevere(Access access, const Job& job) const;
    bool exists() const;
    void mend() const;
    void adoptMendedFile() const;
    QString mendedPath() const { return m_path + ".mended"; }

    QString m_path;
    Notify m_notify;
};

} // namespace parlour
