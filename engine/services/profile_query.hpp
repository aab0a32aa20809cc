#pragma once

#include "services/services.hpp"

namespace millwright {

// A question that takes long in a large library. A job asks it, through a connection of its own.
template <class T>
class ProfileQuery {
public:
    using Question = std::function<T(Store&)>;

    // It may only read, and must own all that it uses.
    void start(const Services& services, Question question) {
        store_ = services.profile.store.get();
        question_ = std::move(question);
        const Path file = store_->is_unborn() ? Path() : store_->file();
        task_.start(services.executor, [file, ask = question_](const std::stop_token& stop) {
            if (file.empty()) return Answer();
            const Patience patience([&](Milliseconds) { return !stop.stop_requested(); });
            auto database = Database::open_to_read(file);
            if (!database) return Answer();
            Store own(*std::move(database), file);
            return Answer{ask(own), own.take_troubles()};
        });
    }

    bool pending() const { return task_.pending(); }

    std::optional<T> take() {
        auto answer = task_.take();
        if (!answer) return std::nullopt;
        // A profile in memory, or one whose file has gone, is known only to its own connection.
        if (!answer->value) return question_(*store_);
        for (Error& trouble : answer->troubles) store_->report(std::move(trouble));
        return std::move(answer->value);
    }

private:
    struct Answer {
        std::optional<T> value;
        std::vector<Error> troubles;
    };

    Store* store_ = nullptr;
    Question question_;
    Task<Answer> task_;
};

}  // namespace millwright
