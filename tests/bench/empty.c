/* The baseline for start-up time. */
int main(void) {
    return 0;
}
