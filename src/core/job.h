/* Long work is a job. Its function sl_step_NAME(job, &work) does about `work` units more, subtracts
 * what it did, and gives one of these. A unit is about the time that one board takes. A step
 * allocates nothing, and one after the end changes nothing. */
#ifndef SL_JOB_H
#define SL_JOB_H

#include <stdint.h>

typedef enum { SL_WORKING, SL_DONE, SL_FAILED } sl_status;

#endif
