<document>
  <sentences docid="written_ng08">
    <amr id="written_ng08.1" order="1" />
    <amr id="written_ng08.2" order="2" />
    <amr id="written_ng08.3" order="3" />
    <amr id="written_ng08.4" order="4" />
    <amr id="written_ng08.5" order="5" />
    <amr id="written_ng08.6" order="6" />
    <amr id="written_ng08.7" order="7" />
    <amr id="written_ng08.8" order="8" />
    <amr id="written_ng08.9" order="9" />
    <amr id="written_ng08.10" order="10" />
    <amr id="written_ng08.11" order="11" />
    <amr id="written_ng08.12" order="12" />
    <amr id="written_ng08.13" order="13" />
    <amr id="written_ng08.14" order="14" />
    <amr id="written_ng08.15" order="15" />
    <amr id="written_ng08.16" order="16" />
    <amr id="written_ng08.17" order="17" />
    <amr id="written_ng08.18" order="18" />
    <amr id="written_ng08.19" order="19" />
    <amr id="written_ng08.20" order="20" />
    <amr id="written_ng08.21" order="21" />
    <amr id="written_ng08.22" order="22" />
    <amr id="written_ng08.23" order="23" />
    <amr id="written_ng08.24" order="24" />
    <amr id="written_ng08.25" order="25" />
    <amr id="written_ng08.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng08.1" variable="p" concept="person" />
        <implicitrole id="written_ng08.2" parentvariable="c2" parentconcept="complain-01" argument="ARG2" />
        <mention id="written_ng08.4" variable="p" concept="person" />
        <mention id="written_ng08.6" variable="h2" concept="he" />
        <mention id="written_ng08.7" variable="h2" concept="he" />
        <mention id="written_ng08.8" variable="h" concept="he" />
        <mention id="written_ng08.10" variable="i" concept="i" />
        <mention id="written_ng08.11" variable="y" concept="you" />
        <mention id="written_ng08.12" variable="h" concept="he" />
        <implicitrole id="written_ng08.13" parentvariable="r" parentconcept="return-01" argument="ARG1" />
        <mention id="written_ng08.14" variable="p" concept="person" />
        <mention id="written_ng08.15" variable="p" concept="person" />
        <mention id="written_ng08.21" variable="y" concept="you" />
        <mention id="written_ng08.22" variable="p" concept="person" />
        <mention id="written_ng08.25" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng08.1" variable="p2" concept="person" />
        <mention id="written_ng08.7" variable="p" concept="person" />
        <mention id="written_ng08.8" variable="p" concept="person" />
        <mention id="written_ng08.8" variable="s2" concept="she" />
        <mention id="written_ng08.9" variable="i" concept="i" />
        <implicitrole id="written_ng08.9" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
        <mention id="written_ng08.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng08.1" variable="g" concept="guest" />
        <mention id="written_ng08.2" variable="p" concept="person" />
        <mention id="written_ng08.3" variable="h2" concept="he" />
        <mention id="written_ng08.4" variable="h2" concept="he" />
        <implicitrole id="written_ng08.4" parentvariable="d" parentconcept="dislike-01" argument="ARG1" />
        <mention id="written_ng08.13" variable="p" concept="person" />
        <mention id="written_ng08.14" variable="h" concept="he" />
        <mention id="written_ng08.15" variable="y" concept="you" />
        <mention id="written_ng08.16" variable="i" concept="i" />
        <mention id="written_ng08.17" variable="y" concept="you" />
        <mention id="written_ng08.18" variable="p" concept="person" />
        <mention id="written_ng08.19" variable="h" concept="he" />
        <mention id="written_ng08.20" variable="h" concept="he" />
        <mention id="written_ng08.21" variable="i" concept="i" />
        <mention id="written_ng08.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng08.1" variable="h2" concept="hotel" />
        <implicitrole id="written_ng08.1" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_ng08.4" variable="h" concept="hotel" />
        <implicitrole id="written_ng08.6" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_ng08.15" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng08.5" variable="s" concept="staff" />
        <mention id="written_ng08.6" variable="t" concept="they" />
        <mention id="written_ng08.7" variable="t3" concept="they" />
        <mention id="written_ng08.8" variable="p2" concept="person" />
        <implicitrole id="written_ng08.26" parentvariable="c" parentconcept="chant-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng08.6" variable="t2" concept="temporal-quantity" />
        <implicitrole id="written_ng08.6" parentvariable="d" parentconcept="discuss-01" argument="ARG1" />
        <mention id="written_ng08.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng08.6" variable="p" concept="person" />
        <mention id="written_ng08.23" variable="t" concept="they" />
        <mention id="written_ng08.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng08.9" variable="p" concept="person" />
        <mention id="written_ng08.10" variable="s" concept="she" />
        <mention id="written_ng08.11" variable="s" concept="she" />
        <mention id="written_ng08.26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng08.10" variable="c" concept="call-01" />
        <mention id="written_ng08.11" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng08.11" variable="b" concept="boiler" />
        <mention id="written_ng08.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng08.13" variable="c2" concept="couple" />
        <mention id="written_ng08.14" variable="t3" concept="they" />
        <mention id="written_ng08.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng08.15" variable="h" concept="holiday-01" />
        <mention id="written_ng08.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng08.21" variable="g" concept="glance-01" />
        <implicitrole id="written_ng08.22" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
