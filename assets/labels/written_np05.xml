<document>
  <sentences docid="written_np05">
    <amr id="written_np05.1" order="1" />
    <amr id="written_np05.2" order="2" />
    <amr id="written_np05.3" order="3" />
    <amr id="written_np05.4" order="4" />
    <amr id="written_np05.5" order="5" />
    <amr id="written_np05.6" order="6" />
    <amr id="written_np05.7" order="7" />
    <amr id="written_np05.8" order="8" />
    <amr id="written_np05.9" order="9" />
    <amr id="written_np05.10" order="10" />
    <amr id="written_np05.11" order="11" />
    <amr id="written_np05.12" order="12" />
    <amr id="written_np05.13" order="13" />
    <amr id="written_np05.14" order="14" />
    <amr id="written_np05.15" order="15" />
    <amr id="written_np05.16" order="16" />
    <amr id="written_np05.17" order="17" />
    <amr id="written_np05.18" order="18" />
    <amr id="written_np05.19" order="19" />
    <amr id="written_np05.20" order="20" />
    <amr id="written_np05.21" order="21" />
    <amr id="written_np05.22" order="22" />
    <amr id="written_np05.23" order="23" />
    <amr id="written_np05.24" order="24" />
    <amr id="written_np05.25" order="25" />
    <amr id="written_np05.26" order="26" />
    <amr id="written_np05.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np05.1" variable="s" concept="statue" />
        <mention id="written_np05.6" variable="m3" concept="monument" />
        <mention id="written_np05.9" variable="h" concept="he" />
        <mention id="written_np05.14" variable="b" concept="bronze" />
        <mention id="written_np05.20" variable="s3" concept="statue" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np05.1" variable="t" concept="town" />
        <mention id="written_np05.2" variable="p" concept="place" />
        <implicitrole id="written_np05.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np05.17" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np05.1" variable="i" concept="i" />
        <mention id="written_np05.5" variable="i" concept="i" />
        <mention id="written_np05.7" variable="i" concept="i" />
        <mention id="written_np05.11" variable="i" concept="i" />
        <mention id="written_np05.13" variable="i" concept="i" />
        <mention id="written_np05.14" variable="i2" concept="i" />
        <mention id="written_np05.16" variable="i" concept="i" />
        <mention id="written_np05.17" variable="i" concept="i" />
        <mention id="written_np05.20" variable="i" concept="i" />
        <mention id="written_np05.23" variable="i" concept="i" />
        <mention id="written_np05.24" variable="i" concept="i" />
        <mention id="written_np05.26" variable="i" concept="i" />
        <mention id="written_np05.27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np05.1" variable="p" concept="person" />
        <mention id="written_np05.2" variable="h" concept="he" />
        <mention id="written_np05.3" variable="h" concept="he" />
        <mention id="written_np05.6" variable="s" concept="subject" />
        <mention id="written_np05.8" variable="p2" concept="person" />
        <mention id="written_np05.16" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np05.1" variable="w" concept="we" />
        <mention id="written_np05.11" variable="w" concept="we" />
        <mention id="written_np05.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np05.2" variable="b" concept="burn-01" />
        <mention id="written_np05.3" variable="r" concept="raid-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np05.2" variable="a" concept="and" />
        <mention id="written_np05.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np05.4" variable="p" concept="person" />
        <mention id="written_np05.21" variable="p2" concept="person" />
        <mention id="written_np05.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np05.4" variable="p2" concept="passage" />
        <implicitrole id="written_np05.4" parentvariable="c2" parentconcept="comment-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np05.4" variable="c" concept="council" />
        <mention id="written_np05.9" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np05.5" variable="c2" concept="commission" />
        <mention id="written_np05.6" variable="w" concept="we" />
        <mention id="written_np05.9" variable="w" concept="we" />
        <mention id="written_np05.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np05.6" variable="m2" concept="move-01" />
        <mention id="written_np05.7" variable="t2" concept="this" />
        <mention id="written_np05.8" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np05.9" variable="p" concept="plaque" />
        <implicitrole id="written_np05.10" parentvariable="w2" parentconcept="word-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np05.11" variable="g" concept="government-organization" />
        <implicitrole id="written_np05.14" parentvariable="p2" parentconcept="pass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np05.12" variable="p" concept="person" />
        <mention id="written_np05.13" variable="h" concept="he" />
        <implicitrole id="written_np05.13" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="written_np05.14" variable="h" concept="he" />
        <mention id="written_np05.22" variable="s2" concept="senator" />
        <mention id="written_np05.23" variable="p2" concept="person" />
        <implicitrole id="written_np05.23" parentvariable="r2" parentconcept="reply-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np05.12" variable="h2" concept="hearing-02" />
        <mention id="written_np05.17" variable="h" concept="hearing-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np05.12" variable="b" concept="bill" />
        <mention id="written_np05.14" variable="m" concept="measure-02" />
        <mention id="written_np05.22" variable="s" concept="statute" />
        <implicitrole id="written_np05.23" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="written_np05.24" variable="b" concept="bill" />
        <mention id="written_np05.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np05.13" variable="m" concept="mob" />
        <mention id="written_np05.13" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np05.14" variable="p3" concept="person" />
        <mention id="written_np05.15" variable="t2" concept="they" />
        <mention id="written_np05.16" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np05.18" variable="p" concept="person" />
        <mention id="written_np05.19" variable="h" concept="he" />
        <mention id="written_np05.20" variable="h" concept="he" />
        <mention id="written_np05.21" variable="h" concept="he" />
        <mention id="written_np05.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np05.19" variable="f" concept="field" />
        <mention id="written_np05.21" variable="f" concept="field" />
        <mention id="written_np05.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np05.19" variable="s" concept="site" />
        <implicitrole id="written_np05.19" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np05.21" variable="l" concept="let-01" />
        <mention id="written_np05.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np05.23" variable="w" concept="write-01" />
        <implicitrole id="written_np05.23" parentvariable="r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np05.25" variable="d" concept="date-entity" />
        <mention id="written_np05.26" variable="d" concept="day" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
