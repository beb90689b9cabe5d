<document>
  <sentences docid="written_np10">
    <amr id="written_np10.1" order="1" />
    <amr id="written_np10.2" order="2" />
    <amr id="written_np10.3" order="3" />
    <amr id="written_np10.4" order="4" />
    <amr id="written_np10.5" order="5" />
    <amr id="written_np10.6" order="6" />
    <amr id="written_np10.7" order="7" />
    <amr id="written_np10.8" order="8" />
    <amr id="written_np10.9" order="9" />
    <amr id="written_np10.10" order="10" />
    <amr id="written_np10.11" order="11" />
    <amr id="written_np10.12" order="12" />
    <amr id="written_np10.13" order="13" />
    <amr id="written_np10.14" order="14" />
    <amr id="written_np10.15" order="15" />
    <amr id="written_np10.16" order="16" />
    <amr id="written_np10.17" order="17" />
    <amr id="written_np10.18" order="18" />
    <amr id="written_np10.19" order="19" />
    <amr id="written_np10.20" order="20" />
    <amr id="written_np10.21" order="21" />
    <amr id="written_np10.22" order="22" />
    <amr id="written_np10.23" order="23" />
    <amr id="written_np10.24" order="24" />
    <amr id="written_np10.25" order="25" />
    <amr id="written_np10.26" order="26" />
    <amr id="written_np10.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np10.1" variable="h" concept="hotel" />
        <mention id="written_np10.1" variable="h2" concept="hotel" />
        <implicitrole id="written_np10.1" parentvariable="a" parentconcept="approach-02" argument="ARG1" />
        <mention id="written_np10.2" variable="i" concept="it" />
        <implicitrole id="written_np10.2" parentvariable="b2" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_np10.3" variable="h" concept="hotel" />
        <implicitrole id="written_np10.5" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_np10.6" variable="b" concept="building" />
        <mention id="written_np10.11" variable="h" concept="hotel" />
        <implicitrole id="written_np10.26" parentvariable="d2" parentconcept="demolish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np10.2" variable="w" concept="war" />
        <mention id="written_np10.10" variable="c" concept="conflict-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np10.2" variable="j" concept="journalist" />
        <mention id="written_np10.3" variable="t" concept="they" />
        <mention id="written_np10.16" variable="c4" concept="correspondent" />
        <mention id="written_np10.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np10.3" variable="m" concept="memoir" />
        <mention id="written_np10.4" variable="b" concept="book" />
        <mention id="written_np10.4" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np10.4" variable="p" concept="porter" />
        <mention id="written_np10.4" variable="p2" concept="person" />
        <mention id="written_np10.5" variable="h" concept="he" />
        <mention id="written_np10.7" variable="h" concept="he" />
        <mention id="written_np10.8" variable="h" concept="he" />
        <mention id="written_np10.9" variable="h" concept="he" />
        <mention id="written_np10.13" variable="p" concept="person" />
        <mention id="written_np10.14" variable="h" concept="he" />
        <mention id="written_np10.15" variable="i" concept="i" />
        <mention id="written_np10.16" variable="h" concept="he" />
        <mention id="written_np10.17" variable="h" concept="he" />
        <mention id="written_np10.20" variable="p" concept="porter" />
        <mention id="written_np10.23" variable="p" concept="person" />
        <mention id="written_np10.26" variable="m" concept="man" />
        <mention id="written_np10.27" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np10.6" variable="p2" concept="person" />
        <mention id="written_np10.7" variable="t" concept="they" />
        <mention id="written_np10.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np10.6" variable="k" concept="knock-down-02" />
        <mention id="written_np10.26" variable="d2" concept="demolish-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np10.8" variable="i" concept="i" />
        <mention id="written_np10.9" variable="i" concept="i" />
        <mention id="written_np10.14" variable="i2" concept="i" />
        <mention id="written_np10.18" variable="i" concept="i" />
        <mention id="written_np10.20" variable="i" concept="i" />
        <mention id="written_np10.21" variable="i" concept="i" />
        <mention id="written_np10.26" variable="i" concept="i" />
        <mention id="written_np10.27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np10.9" variable="p" concept="person" />
        <mention id="written_np10.10" variable="p3" concept="person" />
        <mention id="written_np10.11" variable="s" concept="she" />
        <mention id="written_np10.12" variable="s3" concept="she" />
        <mention id="written_np10.12" variable="s4" concept="she" />
        <mention id="written_np10.13" variable="s2" concept="she" />
        <mention id="written_np10.14" variable="s3" concept="she" />
        <mention id="written_np10.15" variable="s" concept="she" />
        <mention id="written_np10.16" variable="s" concept="she" />
        <mention id="written_np10.21" variable="p3" concept="person" />
        <mention id="written_np10.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np10.11" variable="f" concept="foundation" />
        <mention id="written_np10.21" variable="f" concept="foundation" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np10.12" variable="a" concept="account-01" />
        <mention id="written_np10.17" variable="v" concept="version" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np10.12" variable="p" concept="person" />
        <mention id="written_np10.18" variable="p" concept="person" />
        <mention id="written_np10.19" variable="h" concept="he" />
        <mention id="written_np10.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np10.13" variable="a2" concept="ask-02" />
        <mention id="written_np10.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np10.13" variable="a" concept="and" />
        <mention id="written_np10.20" variable="t4" concept="this" />
        <mention id="written_np10.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np10.19" variable="s3" concept="somebody" />
        <mention id="written_np10.19" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np10.20" variable="t3" concept="truth-value" />
        <mention id="written_np10.21" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np10.21" variable="p2" concept="person" />
        <mention id="written_np10.22" variable="s" concept="she" />
        <mention id="written_np10.23" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np10.21" variable="h2" concept="hang-up-03" />
        <implicitrole id="written_np10.22" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np10.25" variable="s" concept="save-02" />
        <implicitrole id="written_np10.25" parentvariable="g" parentconcept="grant-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
