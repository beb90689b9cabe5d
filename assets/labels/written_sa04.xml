<document>
  <sentences docid="written_sa04">
    <amr id="written_sa04.1" order="1" />
    <amr id="written_sa04.2" order="2" />
    <amr id="written_sa04.3" order="3" />
    <amr id="written_sa04.4" order="4" />
    <amr id="written_sa04.5" order="5" />
    <amr id="written_sa04.6" order="6" />
    <amr id="written_sa04.7" order="7" />
    <amr id="written_sa04.8" order="8" />
    <amr id="written_sa04.9" order="9" />
    <amr id="written_sa04.10" order="10" />
    <amr id="written_sa04.11" order="11" />
    <amr id="written_sa04.12" order="12" />
    <amr id="written_sa04.13" order="13" />
    <amr id="written_sa04.14" order="14" />
    <amr id="written_sa04.15" order="15" />
    <amr id="written_sa04.16" order="16" />
    <amr id="written_sa04.17" order="17" />
    <amr id="written_sa04.18" order="18" />
    <amr id="written_sa04.19" order="19" />
    <amr id="written_sa04.20" order="20" />
    <amr id="written_sa04.21" order="21" />
    <amr id="written_sa04.22" order="22" />
    <amr id="written_sa04.23" order="23" />
    <amr id="written_sa04.24" order="24" />
    <amr id="written_sa04.25" order="25" />
    <amr id="written_sa04.26" order="26" />
    <amr id="written_sa04.27" order="27" />
    <amr id="written_sa04.28" order="28" />
    <amr id="written_sa04.29" order="29" />
    <amr id="written_sa04.30" order="30" />
    <amr id="written_sa04.31" order="31" />
    <amr id="written_sa04.32" order="32" />
    <amr id="written_sa04.33" order="33" />
    <amr id="written_sa04.34" order="34" />
    <amr id="written_sa04.35" order="35" />
    <amr id="written_sa04.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa04.1" variable="w" concept="wolf" />
        <mention id="written_sa04.2" variable="y" concept="you" />
        <mention id="written_sa04.3" variable="i" concept="i" />
        <mention id="written_sa04.5" variable="y" concept="you" />
        <mention id="written_sa04.6" variable="i" concept="i" />
        <mention id="written_sa04.7" variable="h" concept="he" />
        <mention id="written_sa04.9" variable="s" concept="servant" />
        <mention id="written_sa04.10" variable="h" concept="he" />
        <mention id="written_sa04.12" variable="h2" concept="he" />
        <mention id="written_sa04.13" variable="h" concept="he" />
        <mention id="written_sa04.14" variable="h" concept="he" />
        <mention id="written_sa04.15" variable="h3" concept="he" />
        <mention id="written_sa04.16" variable="h" concept="he" />
        <mention id="written_sa04.17" variable="h" concept="he" />
        <mention id="written_sa04.18" variable="h" concept="he" />
        <mention id="written_sa04.19" variable="y" concept="you" />
        <mention id="written_sa04.22" variable="i" concept="i" />
        <mention id="written_sa04.23" variable="y" concept="you" />
        <mention id="written_sa04.24" variable="i" concept="i" />
        <mention id="written_sa04.26" variable="y" concept="you" />
        <mention id="written_sa04.30" variable="w" concept="wolf" />
        <mention id="written_sa04.31" variable="h2" concept="he" />
        <mention id="written_sa04.32" variable="h" concept="he" />
        <mention id="written_sa04.33" variable="h" concept="he" />
        <mention id="written_sa04.34" variable="h" concept="he" />
        <mention id="written_sa04.35" variable="h" concept="he" />
        <implicitrole id="written_sa04.35" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_sa04.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa04.1" variable="b" concept="badger" />
        <implicitrole id="written_sa04.1" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sa04.2" variable="b" concept="badger" />
        <mention id="written_sa04.4" variable="i" concept="i" />
        <mention id="written_sa04.7" variable="b" concept="badger" />
        <implicitrole id="written_sa04.7" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_sa04.12" variable="y" concept="you" />
        <implicitrole id="written_sa04.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sa04.18" variable="m" concept="master" />
        <mention id="written_sa04.19" variable="i" concept="i" />
        <mention id="written_sa04.25" variable="b" concept="badger" />
        <mention id="written_sa04.26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa04.3" variable="f" concept="frighten-01" />
        <mention id="written_sa04.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa04.5" variable="d" concept="dig-01" />
        <implicitrole id="written_sa04.6" parentvariable="l" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa04.7" variable="p" concept="person" />
        <mention id="written_sa04.8" variable="s" concept="she" />
        <mention id="written_sa04.12" variable="p" concept="person" />
        <mention id="written_sa04.15" variable="i" concept="i" />
        <mention id="written_sa04.26" variable="p" concept="person" />
        <mention id="written_sa04.27" variable="s" concept="she" />
        <mention id="written_sa04.28" variable="s" concept="she" />
        <mention id="written_sa04.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa04.8" variable="w" concept="wolf" />
        <implicitrole id="written_sa04.8" parentvariable="a2" parentconcept="alike-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa04.10" variable="f" concept="fall-01" />
        <mention id="written_sa04.11" variable="c" concept="collapse-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa04.10" variable="r" concept="roof" />
        <implicitrole id="written_sa04.11" parentvariable="c" parentconcept="collapse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa04.13" variable="g" concept="go-02" />
        <mention id="written_sa04.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa04.15" variable="p" concept="person" />
        <mention id="written_sa04.16" variable="t2" concept="they" />
        <mention id="written_sa04.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa04.15" variable="c2" concept="count-01" />
        <mention id="written_sa04.16" variable="c" concept="count-01" />
        <mention id="written_sa04.17" variable="i" concept="it" />
        <mention id="written_sa04.19" variable="c" concept="count-01" />
        <implicitrole id="written_sa04.20" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa04.20" variable="o" concept="one" />
        <mention id="written_sa04.21" variable="s" concept="she" />
        <mention id="written_sa04.22" variable="s" concept="she" />
        <mention id="written_sa04.23" variable="s" concept="she" />
        <mention id="written_sa04.28" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa04.22" variable="f" concept="fetch-01" />
        <mention id="written_sa04.23" variable="f" concept="fetch-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa04.30" variable="t" concept="turnip" />
        <mention id="written_sa04.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sa04.33" variable="p" concept="person" />
        <mention id="written_sa04.34" variable="t" concept="they" />
        <mention id="written_sa04.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sa04.35" variable="b" concept="be-located-at-91" />
        <mention id="written_sa04.36" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
