// Printers for the types of C++. They go by what a type can do, so they need none of its headers.
#if __cplusplus < 201103L
#define MONUN_PRINTER(value) monun_unknown
#else
#define MONUN_PRINTER(value) monun_printer(value)

namespace monun_types {
// Of the overloads that fit a type, the one of highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> struct Printer {
    static void print(const void *at) { show(*static_cast<const T *>(at), Rank<9>()); }
};
#define MONUN_SCALAR(type, printer) \
    template <> struct Printer<type> { \
        static void print(const void *at) { printer(at); } \
    };
MONUN_SCALARS(MONUN_SCALAR)
MONUN_SCALAR(bool, monun_bool)

template <class T> void print(const T &value) { Printer<T>::print(&value); }

template <class T> void each(const T &items, const char *open, const char *close) {
    MonunRun run = monun_open(open);
    for (auto at = items.begin(); at != items.end() && monun_length < MONUN_TEXT; ++at) {
        print<typename T::value_type>(*at);
        monun_add(&run, 1);
    }
    monun_close(&run, items.size(), close);
}

template <class T> auto show(const T &own, Rank<9>) -> decltype(own.monun_fields()) {
    monun_put("{");
    if (monun_length < MONUN_TEXT) own.monun_fields();
    monun_put("}");
}

template <class T> auto show(const T &text, Rank<8>) -> decltype(monun_put_text(text.c_str(), 0)) {
    monun_work += 100;
    monun_put_text(text.c_str(), text.size());
}

// The standard gives queues and stacks a protected member `c`.
template <class T, class Items = typename T::container_type> void show(const T &queue, Rank<7>) {
    struct Open : T {
        static const Items &items(const T &it) { return it.*&Open::c; }
    };
    print(Open::items(queue));
}

template <class T, class = typename T::mapped_type> void show(const T &map, Rank<6>) {
    monun_put("{");
    for (const auto &entry : map) {
        if (monun_length >= MONUN_TEXT) {
            monun_put("\342\200\246 \342\200\246");
            break;
        }
        monun_work += 200;
        print(entry.first);
        monun_put(" ");
        print(entry.second);
        monun_put(" ");
    }
    monun_put("}");
}

template <class T, class = typename T::key_type> void show(const T &set, Rank<5>) {
    each(set, "<", ">");
}

template <class T, class Item = typename T::value_type>
auto show(const T &list, Rank<4>) -> decltype(void(static_cast<const Item *>(list.data()))) {
    const size_t sizes[] = {list.size() * sizeof(Item), sizeof(Item)};
    monun_nested(reinterpret_cast<const char *>(list.data()), Printer<Item>::print, "A", sizes);
}

template <class T, class = typename T::allocator_type>
auto show(const T &list, Rank<3>) -> decltype(void(list.begin()), void(list.size())) {
    each(list, "[", "]");
}

template <class T> auto show(const T &bits, Rank<2>) -> decltype(void(bits.test(0) + bits.size())) {
    MonunRun run = monun_open("[");
    while (run.done < bits.size() && monun_length < MONUN_TEXT) {
        monun_put(bits.test(run.done) ? "1" : "0");
        monun_add(&run, 1);
    }
    monun_close(&run, bits.size(), "]");
}

// With this, `get<N>` is looked for beside the pair or the tuple.
template <int> void get();
template <class T> void parts(const T &, Rank<0>) {}
template <class T, int N> void parts(const T &tuple, Rank<N>) {
    parts(tuple, Rank<N - 1>());
    print(get<N - 1>(tuple));
    monun_put(" ");
}

template <template <class...> class T, class... Parts>
auto show(const T<Parts...> &tuple, Rank<1>) -> decltype(void(get<sizeof...(Parts) - 1>(tuple))) {
    monun_put("(");
    parts(tuple, Rank<sizeof...(Parts)>());
    monun_put(")");
}

template <class T> void show(const T &, Rank<0>) { monun_put("?"); }
}  // namespace monun_types

template <class T> MonunPrinter monun_printer(const T &) { return monun_types::Printer<T>::print; }
#endif

template <class T> T *monun_made(T *start, size_t count) {
    monun_keep(start, count * sizeof(T), 0);
    return start;
}

template <class T> T *monun_deleted(T *start) {
    monun_forget(start);
    return start;
}
