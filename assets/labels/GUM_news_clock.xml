<document>
  <sentences docid="GUM_news_clock">
    <amr id="GUM_news_clock-1" order="1" />
    <amr id="GUM_news_clock-2" order="2" />
    <amr id="GUM_news_clock-3" order="3" />
    <amr id="GUM_news_clock-4" order="4" />
    <amr id="GUM_news_clock-5" order="5" />
    <amr id="GUM_news_clock-6" order="6" />
    <amr id="GUM_news_clock-7" order="7" />
    <amr id="GUM_news_clock-8" order="8" />
    <amr id="GUM_news_clock-9" order="9" />
    <amr id="GUM_news_clock-10" order="10" />
    <amr id="GUM_news_clock-11" order="11" />
    <amr id="GUM_news_clock-12" order="12" />
    <amr id="GUM_news_clock-13" order="13" />
    <amr id="GUM_news_clock-14" order="14" />
    <amr id="GUM_news_clock-15" order="15" />
    <amr id="GUM_news_clock-16" order="16" />
    <amr id="GUM_news_clock-17" order="17" />
    <amr id="GUM_news_clock-18" order="18" />
    <amr id="GUM_news_clock-19" order="19" />
    <amr id="GUM_news_clock-20" order="20" />
    <amr id="GUM_news_clock-21" order="21" />
    <amr id="GUM_news_clock-22" order="22" />
    <amr id="GUM_news_clock-23" order="23" />
    <amr id="GUM_news_clock-24" order="24" />
    <amr id="GUM_news_clock-25" order="25" />
    <amr id="GUM_news_clock-26" order="26" />
    <amr id="GUM_news_clock-27" order="27" />
    <amr id="GUM_news_clock-28" order="28" />
    <amr id="GUM_news_clock-29" order="29" />
    <amr id="GUM_news_clock-30" order="30" />
    <amr id="GUM_news_clock-31" order="31" />
    <amr id="GUM_news_clock-32" order="32" />
    <amr id="GUM_news_clock-33" order="33" />
    <amr id="GUM_news_clock-34" order="34" />
    <amr id="GUM_news_clock-35" order="35" />
    <amr id="GUM_news_clock-36" order="36" />
    <amr id="GUM_news_clock-37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_clock-1" variable="s2" concept="state" />
        <mention id="GUM_news_clock-3" variable="s" concept="state" />
        <mention id="GUM_news_clock-4" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_clock-1" variable="p" concept="person" />
        <mention id="GUM_news_clock-3" variable="b" concept="boy" />
        <mention id="GUM_news_clock-3" variable="y" concept="youth" />
        <mention id="GUM_news_clock-4" variable="b" concept="boy" />
        <mention id="GUM_news_clock-5" variable="p" concept="person" />
        <mention id="GUM_news_clock-6" variable="p" concept="person" />
        <mention id="GUM_news_clock-7" variable="p3" concept="person" />
        <mention id="GUM_news_clock-9" variable="p" concept="person" />
        <mention id="GUM_news_clock-10" variable="p2" concept="person" />
        <mention id="GUM_news_clock-11" variable="b" concept="boy" />
        <mention id="GUM_news_clock-13" variable="p" concept="person" />
        <mention id="GUM_news_clock-16" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-16" parentvariable="a2" parentconcept="attend-02" argument="ARG1" />
        <mention id="GUM_news_clock-17" variable="p" concept="person" />
        <mention id="GUM_news_clock-18" variable="p2" concept="person" />
        <mention id="GUM_news_clock-19" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-20" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_clock-20" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
        <mention id="GUM_news_clock-21" variable="p3" concept="person" />
        <mention id="GUM_news_clock-23" variable="p2" concept="person" />
        <mention id="GUM_news_clock-25" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-27" parentvariable="t" parentconcept="tweet-01" argument="ARG2" />
        <mention id="GUM_news_clock-28" variable="p" concept="person" />
        <mention id="GUM_news_clock-29" variable="y" concept="you" />
        <mention id="GUM_news_clock-30" variable="y" concept="you" />
        <mention id="GUM_news_clock-32" variable="p" concept="person" />
        <mention id="GUM_news_clock-33" variable="b" concept="boy" />
        <mention id="GUM_news_clock-34" variable="p2" concept="person" />
        <mention id="GUM_news_clock-35" variable="p3" concept="person" />
        <mention id="GUM_news_clock-36" variable="p2" concept="person" />
        <mention id="GUM_news_clock-37" variable="b2" concept="boy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_clock-1" variable="m" concept="movement-07" />
        <mention id="GUM_news_clock-3" variable="m" concept="movement-07" />
        <mention id="GUM_news_clock-13" variable="m2" concept="movement-07" />
        <implicitrole id="GUM_news_clock-15" parentvariable="t" parentconcept="translate-01" argument="ARG1" />
        <mention id="GUM_news_clock-36" variable="m" concept="movement-07" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_clock-1" variable="i" concept="inspire-01" />
        <mention id="GUM_news_clock-3" variable="i" concept="inspire-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_clock-3" variable="n" concept="news" />
        <mention id="GUM_news_clock-5" variable="n6" concept="news" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_clock-3" variable="p" concept="police" />
        <mention id="GUM_news_clock-4" variable="p" concept="police" />
        <mention id="GUM_news_clock-5" variable="p5" concept="police" />
        <mention id="GUM_news_clock-10" variable="p" concept="police" />
        <mention id="GUM_news_clock-11" variable="p2" concept="police" />
        <mention id="GUM_news_clock-37" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_clock-3" variable="r" concept="respond-01" />
        <mention id="GUM_news_clock-5" variable="r4" concept="respond-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_clock-3" variable="c" concept="clock" />
        <mention id="GUM_news_clock-4" variable="c2" concept="clock" />
        <mention id="GUM_news_clock-9" variable="c" concept="clock" />
        <mention id="GUM_news_clock-28" variable="c" concept="clock" />
        <mention id="GUM_news_clock-29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_clock-3" variable="s3" concept="support-01" />
        <mention id="GUM_news_clock-5" variable="s" concept="support-01" />
        <mention id="GUM_news_clock-13" variable="s" concept="support-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_clock-4" variable="a" concept="arrest-01" />
        <mention id="GUM_news_clock-10" variable="a2" concept="arrest-01" />
        <mention id="GUM_news_clock-21" variable="i" concept="incident" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_clock-4" variable="s" concept="school" />
        <mention id="GUM_news_clock-9" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_clock-4" variable="b2" concept="bring-01" />
        <mention id="GUM_news_clock-9" variable="b" concept="bring-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_clock-4" variable="m" concept="make-01" />
        <mention id="GUM_news_clock-9" variable="m" concept="make-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_clock-5" variable="c" concept="country" />
        <mention id="GUM_news_clock-7" variable="c" concept="country" />
        <mention id="GUM_news_clock-14" variable="c2" concept="country" />
        <mention id="GUM_news_clock-27" variable="c" concept="country" />
        <mention id="GUM_news_clock-31" variable="c" concept="country" />
        <mention id="GUM_news_clock-34" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_clock-5" variable="p2" concept="person" />
        <mention id="GUM_news_clock-7" variable="p" concept="person" />
        <mention id="GUM_news_clock-8" variable="p" concept="person" />
        <mention id="GUM_news_clock-27" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-28" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_clock-5" variable="c3" concept="company" />
        <mention id="GUM_news_clock-33" variable="c" concept="company" />
        <implicitrole id="GUM_news_clock-33" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_clock-5" variable="p4" concept="person" />
        <mention id="GUM_news_clock-33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_clock-6" variable="c" concept="company" />
        <mention id="GUM_news_clock-16" variable="c2" concept="company" />
        <implicitrole id="GUM_news_clock-16" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
        <mention id="GUM_news_clock-17" variable="c2" concept="company" />
        <implicitrole id="GUM_news_clock-17" parentvariable="h" parentconcept="hold-04" argument="ARG0" />
        <mention id="GUM_news_clock-18" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_clock-6" variable="h" concept="headquarters" />
        <mention id="GUM_news_clock-17" variable="h2" concept="headquarters" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_clock-6" variable="s" concept="state" />
        <mention id="GUM_news_clock-17" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_clock-6" variable="e" concept="event" />
        <mention id="GUM_news_clock-16" variable="e" concept="event" />
        <mention id="GUM_news_clock-17" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_clock-6" variable="d" concept="dignitary" />
        <mention id="GUM_news_clock-20" variable="d" concept="dignitary" />
        <implicitrole id="GUM_news_clock-20" parentvariable="w" parentconcept="want-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_clock-6" variable="h2" concept="headquarters" />
        <mention id="GUM_news_clock-20" variable="h3" concept="headquarters" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_clock-6" variable="o" concept="organization" />
        <mention id="GUM_news_clock-19" variable="o" concept="organization" />
        <mention id="GUM_news_clock-20" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_clock-6" variable="c2" concept="city" />
        <mention id="GUM_news_clock-20" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_clock-6" variable="m" concept="meet-03" />
        <mention id="GUM_news_clock-20" variable="m2" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_clock-6" variable="t" concept="tomorrow" />
        <mention id="GUM_news_clock-19" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_clock-7" variable="t" concept="tweet-01" />
        <mention id="GUM_news_clock-27" variable="t" concept="tweet-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_clock-8" variable="c" concept="company" />
        <mention id="GUM_news_clock-12" variable="c" concept="company" />
        <mention id="GUM_news_clock-16" variable="c" concept="company" />
        <mention id="GUM_news_clock-22" variable="c2" concept="company" />
        <mention id="GUM_news_clock-24" variable="p" concept="publication" />
        <mention id="GUM_news_clock-26" variable="c" concept="company" />
        <mention id="GUM_news_clock-32" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_clock-9" variable="p2" concept="person" />
        <implicitrole id="GUM_news_clock-9" parentvariable="m2" parentconcept="mistake-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_clock-11" variable="g" concept="government-organization" />
        <mention id="GUM_news_clock-25" variable="g" concept="government-organization" />
        <mention id="GUM_news_clock-26" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_clock-14" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-15" parentvariable="h" parentconcept="hope-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <implicitrole id="GUM_news_clock-14" parentvariable="c" parentconcept="comment-01" argument="ARG1" />
        <mention id="GUM_news_clock-15" variable="h" concept="hope-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_clock-19" variable="p2" concept="person" />
        <mention id="GUM_news_clock-20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_clock-21" variable="u" concept="university" />
        <mention id="GUM_news_clock-35" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_clock-21" variable="p" concept="person" />
        <mention id="GUM_news_clock-22" variable="s" concept="she" />
        <mention id="GUM_news_clock-23" variable="p" concept="person" />
        <implicitrole id="GUM_news_clock-23" parentvariable="f" parentconcept="feel-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_news_clock-22" variable="p" concept="publication" />
        <implicitrole id="GUM_news_clock-22" parentvariable="p2" parentconcept="post-01" argument="ARG1" />
        <mention id="GUM_news_clock-23" variable="h" concept="hashtag" />
        <mention id="GUM_news_clock-24" variable="h" concept="hashtag" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_news_clock-23" variable="i" concept="islamophobia" />
        <mention id="GUM_news_clock-23" variable="i2" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_news_clock-30" variable="s" concept="science" />
        <mention id="GUM_news_clock-31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_news_clock-35" variable="p" concept="person" />
        <mention id="GUM_news_clock-36" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
