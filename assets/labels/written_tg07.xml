<document>
  <sentences docid="written_tg07">
    <amr id="written_tg07.1" order="1" />
    <amr id="written_tg07.2" order="2" />
    <amr id="written_tg07.3" order="3" />
    <amr id="written_tg07.4" order="4" />
    <amr id="written_tg07.5" order="5" />
    <amr id="written_tg07.6" order="6" />
    <amr id="written_tg07.7" order="7" />
    <amr id="written_tg07.8" order="8" />
    <amr id="written_tg07.9" order="9" />
    <amr id="written_tg07.10" order="10" />
    <amr id="written_tg07.11" order="11" />
    <amr id="written_tg07.12" order="12" />
    <amr id="written_tg07.13" order="13" />
    <amr id="written_tg07.14" order="14" />
    <amr id="written_tg07.15" order="15" />
    <amr id="written_tg07.16" order="16" />
    <amr id="written_tg07.17" order="17" />
    <amr id="written_tg07.18" order="18" />
    <amr id="written_tg07.19" order="19" />
    <amr id="written_tg07.20" order="20" />
    <amr id="written_tg07.21" order="21" />
    <amr id="written_tg07.22" order="22" />
    <amr id="written_tg07.23" order="23" />
    <amr id="written_tg07.24" order="24" />
    <amr id="written_tg07.25" order="25" />
    <amr id="written_tg07.26" order="26" />
    <amr id="written_tg07.27" order="27" />
    <amr id="written_tg07.28" order="28" />
    <amr id="written_tg07.29" order="29" />
    <amr id="written_tg07.30" order="30" />
    <amr id="written_tg07.31" order="31" />
    <amr id="written_tg07.32" order="32" />
    <amr id="written_tg07.33" order="33" />
    <amr id="written_tg07.34" order="34" />
    <amr id="written_tg07.35" order="35" />
    <amr id="written_tg07.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg07.1" variable="m" concept="man" />
        <mention id="written_tg07.2" variable="h" concept="he" />
        <mention id="written_tg07.3" variable="h" concept="he" />
        <mention id="written_tg07.35" variable="c2" concept="correspondent" />
        <mention id="written_tg07.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg07.1" variable="i" concept="i" />
        <implicitrole id="written_tg07.1" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_tg07.3" variable="i" concept="i" />
        <mention id="written_tg07.5" variable="i" concept="i" />
        <implicitrole id="written_tg07.6" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_tg07.7" variable="i" concept="i" />
        <implicitrole id="written_tg07.8" parentvariable="o" parentconcept="opine-01" argument="ARG0" />
        <mention id="written_tg07.9" variable="i" concept="i" />
        <mention id="written_tg07.10" variable="i" concept="i" />
        <mention id="written_tg07.15" variable="i" concept="i" />
        <mention id="written_tg07.16" variable="i" concept="i" />
        <implicitrole id="written_tg07.17" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg07.18" variable="i" concept="i" />
        <mention id="written_tg07.20" variable="i2" concept="i" />
        <mention id="written_tg07.21" variable="i" concept="i" />
        <implicitrole id="written_tg07.22" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_tg07.23" variable="i" concept="i" />
        <mention id="written_tg07.25" variable="i" concept="i" />
        <mention id="written_tg07.26" variable="i" concept="i" />
        <mention id="written_tg07.27" variable="y" concept="you" />
        <mention id="written_tg07.28" variable="i2" concept="i" />
        <mention id="written_tg07.31" variable="i" concept="i" />
        <mention id="written_tg07.32" variable="i" concept="i" />
        <mention id="written_tg07.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg07.2" variable="s" concept="say-01" />
        <mention id="written_tg07.2" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg07.3" variable="h2" concept="have-org-role-91" />
        <mention id="written_tg07.4" variable="i" concept="it" />
        <mention id="written_tg07.31" variable="c" concept="career" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg07.5" variable="p" concept="person" />
        <mention id="written_tg07.6" variable="h" concept="he" />
        <implicitrole id="written_tg07.7" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_tg07.33" variable="e" concept="editor" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg07.5" variable="p2" concept="paper" />
        <implicitrole id="written_tg07.8" parentvariable="p" parentconcept="print-01" argument="ARG0" />
        <implicitrole id="written_tg07.9" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <implicitrole id="written_tg07.10" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_tg07.32" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg07.5" variable="p3" concept="person" />
        <mention id="written_tg07.23" variable="m" concept="man" />
        <mention id="written_tg07.24" variable="h" concept="he" />
        <mention id="written_tg07.24" variable="p" concept="person" />
        <mention id="written_tg07.25" variable="h" concept="he" />
        <mention id="written_tg07.26" variable="y" concept="you" />
        <mention id="written_tg07.27" variable="i" concept="i" />
        <mention id="written_tg07.28" variable="h" concept="he" />
        <mention id="written_tg07.29" variable="h" concept="he" />
        <mention id="written_tg07.30" variable="h2" concept="he" />
        <mention id="written_tg07.33" variable="p" concept="professor" />
        <mention id="written_tg07.34" variable="f" concept="fellow" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg07.5" variable="h2" concept="herring" />
        <mention id="written_tg07.28" variable="c" concept="creature" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg07.6" variable="t" concept="they" />
        <mention id="written_tg07.7" variable="t2" concept="they" />
        <mention id="written_tg07.17" variable="f" concept="fish" />
        <mention id="written_tg07.31" variable="s" concept="shoal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg07.6" variable="l" concept="leave-11" />
        <mention id="written_tg07.28" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg07.6" variable="c2" concept="coast" />
        <mention id="written_tg07.7" variable="i2" concept="it" />
        <implicitrole id="written_tg07.17" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_tg07.31" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg07.7" variable="t" concept="tire-01" />
        <mention id="written_tg07.8" variable="t" concept="thing" />
        <mention id="written_tg07.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg07.11" variable="p" concept="person" />
        <mention id="written_tg07.12" variable="t" concept="they" />
        <mention id="written_tg07.12" variable="t3" concept="they" />
        <mention id="written_tg07.13" variable="t" concept="they" />
        <mention id="written_tg07.14" variable="o" concept="oracle" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg07.13" variable="o" concept="opposite-01" />
        <mention id="written_tg07.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg07.16" variable="p" concept="person" />
        <mention id="written_tg07.17" variable="s" concept="she" />
        <implicitrole id="written_tg07.18" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_tg07.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg07.17" variable="c" concept="come-01" />
        <mention id="written_tg07.18" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg07.18" variable="a" concept="and" />
        <mention id="written_tg07.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg07.20" variable="a" concept="address-03" />
        <implicitrole id="written_tg07.21" parentvariable="p" parentconcept="prospect-02" argument="ARG1" />
        <mention id="written_tg07.23" variable="l" concept="lecture-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tg07.20" variable="p" concept="person" />
        <mention id="written_tg07.21" variable="t" concept="they" />
        <mention id="written_tg07.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tg07.28" variable="t3" concept="thing" />
        <implicitrole id="written_tg07.29" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tg07.31" variable="r" concept="return-01" />
        <mention id="written_tg07.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tg07.32" variable="c" concept="column" />
        <mention id="written_tg07.34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
