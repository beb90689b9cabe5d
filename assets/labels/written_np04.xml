<document>
  <sentences docid="written_np04">
    <amr id="written_np04.1" order="1" />
    <amr id="written_np04.2" order="2" />
    <amr id="written_np04.3" order="3" />
    <amr id="written_np04.4" order="4" />
    <amr id="written_np04.5" order="5" />
    <amr id="written_np04.6" order="6" />
    <amr id="written_np04.7" order="7" />
    <amr id="written_np04.8" order="8" />
    <amr id="written_np04.9" order="9" />
    <amr id="written_np04.10" order="10" />
    <amr id="written_np04.11" order="11" />
    <amr id="written_np04.12" order="12" />
    <amr id="written_np04.13" order="13" />
    <amr id="written_np04.14" order="14" />
    <amr id="written_np04.15" order="15" />
    <amr id="written_np04.16" order="16" />
    <amr id="written_np04.17" order="17" />
    <amr id="written_np04.18" order="18" />
    <amr id="written_np04.19" order="19" />
    <amr id="written_np04.20" order="20" />
    <amr id="written_np04.21" order="21" />
    <amr id="written_np04.22" order="22" />
    <amr id="written_np04.23" order="23" />
    <amr id="written_np04.24" order="24" />
    <amr id="written_np04.25" order="25" />
    <amr id="written_np04.26" order="26" />
    <amr id="written_np04.27" order="27" />
    <amr id="written_np04.28" order="28" />
    <amr id="written_np04.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np04.1" variable="p" concept="person" />
        <mention id="written_np04.2" variable="h" concept="he" />
        <mention id="written_np04.3" variable="h" concept="he" />
        <mention id="written_np04.4" variable="h" concept="he" />
        <mention id="written_np04.5" variable="h" concept="he" />
        <mention id="written_np04.6" variable="h" concept="he" />
        <mention id="written_np04.7" variable="h" concept="he" />
        <mention id="written_np04.8" variable="h" concept="he" />
        <mention id="written_np04.10" variable="h" concept="he" />
        <mention id="written_np04.10" variable="h2" concept="he" />
        <mention id="written_np04.12" variable="p" concept="person" />
        <mention id="written_np04.12" variable="p2" concept="person" />
        <mention id="written_np04.14" variable="h" concept="he" />
        <mention id="written_np04.15" variable="h" concept="he" />
        <mention id="written_np04.15" variable="h3" concept="he" />
        <implicitrole id="written_np04.15" parentvariable="p4" parentconcept="promote-02" argument="ARG1" />
        <mention id="written_np04.16" variable="h" concept="he" />
        <implicitrole id="written_np04.17" parentvariable="r" parentconcept="return-01" argument="ARG1" />
        <mention id="written_np04.18" variable="h" concept="he" />
        <implicitrole id="written_np04.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_np04.22" variable="h" concept="he" />
        <mention id="written_np04.24" variable="h" concept="he" />
        <mention id="written_np04.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np04.1" variable="r" concept="refrigerator" />
        <mention id="written_np04.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np04.2" variable="c" concept="company" />
        <implicitrole id="written_np04.19" parentvariable="r" parentconcept="review-01" argument="ARG1" />
        <mention id="written_np04.27" variable="r" concept="restaurant" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np04.2" variable="b2" concept="bean" />
        <mention id="written_np04.4" variable="c" concept="collection" />
        <mention id="written_np04.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np04.3" variable="i" concept="i" />
        <mention id="written_np04.10" variable="i2" concept="i" />
        <mention id="written_np04.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np04.5" variable="a" concept="aunt" />
        <mention id="written_np04.6" variable="p" concept="person" />
        <mention id="written_np04.7" variable="s3" concept="she" />
        <mention id="written_np04.9" variable="s" concept="she" />
        <mention id="written_np04.10" variable="s" concept="she" />
        <implicitrole id="written_np04.10" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_np04.11" variable="i" concept="i" />
        <mention id="written_np04.12" variable="s2" concept="she" />
        <mention id="written_np04.12" variable="s3" concept="she" />
        <implicitrole id="written_np04.12" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_np04.13" variable="s2" concept="she" />
        <mention id="written_np04.21" variable="p" concept="person" />
        <mention id="written_np04.26" variable="l" concept="lady" />
        <mention id="written_np04.27" variable="s" concept="she" />
        <mention id="written_np04.29" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np04.5" variable="s" concept="sue-02" />
        <implicitrole id="written_np04.21" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
        <mention id="written_np04.22" variable="s" concept="suit-01" />
        <implicitrole id="written_np04.29" parentvariable="f" parentconcept="file-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np04.6" variable="l" concept="learn-01" />
        <mention id="written_np04.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np04.7" variable="t" concept="they" />
        <mention id="written_np04.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np04.7" variable="s2" concept="sauce" />
        <mention id="written_np04.8" variable="s4" concept="sauce" />
        <mention id="written_np04.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np04.7" variable="d2" concept="dish" />
        <mention id="written_np04.28" variable="c" concept="catfish" />
        <implicitrole id="written_np04.28" parentvariable="s" parentconcept="send-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np04.8" variable="c2" concept="contract-02" />
        <mention id="written_np04.9" variable="d" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np04.12" variable="w2" concept="wave-01" />
        <mention id="written_np04.13" variable="w" concept="wave-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np04.14" variable="c" concept="country" />
        <mention id="written_np04.17" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np04.19" variable="s" concept="see-01" />
        <mention id="written_np04.20" variable="s" concept="sentence" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np04.22" variable="w2" concept="woman" />
        <mention id="written_np04.23" variable="w" concept="woman" />
        <mention id="written_np04.24" variable="t" concept="they" />
        <mention id="written_np04.24" variable="t3" concept="they" />
        <mention id="written_np04.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np04.23" variable="p" concept="person" />
        <mention id="written_np04.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np04.23" variable="a2" concept="about" />
        <mention id="written_np04.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np04.25" variable="f" concept="fund" />
        <mention id="written_np04.26" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np04.26" variable="i" concept="invite-01" />
        <implicitrole id="written_np04.26" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
