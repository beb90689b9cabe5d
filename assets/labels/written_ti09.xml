<document>
  <sentences docid="written_ti09">
    <amr id="written_ti09.1" order="1" />
    <amr id="written_ti09.2" order="2" />
    <amr id="written_ti09.3" order="3" />
    <amr id="written_ti09.4" order="4" />
    <amr id="written_ti09.5" order="5" />
    <amr id="written_ti09.6" order="6" />
    <amr id="written_ti09.7" order="7" />
    <amr id="written_ti09.8" order="8" />
    <amr id="written_ti09.9" order="9" />
    <amr id="written_ti09.10" order="10" />
    <amr id="written_ti09.11" order="11" />
    <amr id="written_ti09.12" order="12" />
    <amr id="written_ti09.13" order="13" />
    <amr id="written_ti09.14" order="14" />
    <amr id="written_ti09.15" order="15" />
    <amr id="written_ti09.16" order="16" />
    <amr id="written_ti09.17" order="17" />
    <amr id="written_ti09.18" order="18" />
    <amr id="written_ti09.19" order="19" />
    <amr id="written_ti09.20" order="20" />
    <amr id="written_ti09.21" order="21" />
    <amr id="written_ti09.22" order="22" />
    <amr id="written_ti09.23" order="23" />
    <amr id="written_ti09.24" order="24" />
    <amr id="written_ti09.25" order="25" />
    <amr id="written_ti09.26" order="26" />
    <amr id="written_ti09.27" order="27" />
    <amr id="written_ti09.28" order="28" />
    <amr id="written_ti09.29" order="29" />
    <amr id="written_ti09.30" order="30" />
    <amr id="written_ti09.31" order="31" />
    <amr id="written_ti09.32" order="32" />
    <amr id="written_ti09.33" order="33" />
    <amr id="written_ti09.34" order="34" />
    <amr id="written_ti09.35" order="35" />
    <amr id="written_ti09.36" order="36" />
    <amr id="written_ti09.37" order="37" />
    <amr id="written_ti09.38" order="38" />
    <amr id="written_ti09.39" order="39" />
    <amr id="written_ti09.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti09.1" variable="p" concept="person" />
        <mention id="written_ti09.13" variable="p" concept="person" />
        <implicitrole id="written_ti09.31" parentvariable="w" parentconcept="win-01" argument="ARG0" />
        <mention id="written_ti09.32" variable="c" concept="citizen" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti09.1" variable="t" concept="temper" />
        <mention id="written_ti09.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti09.1" variable="j" concept="jar" />
        <mention id="written_ti09.4" variable="j" concept="jar" />
        <mention id="written_ti09.34" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti09.1" variable="t2" concept="town" />
        <mention id="written_ti09.4" variable="t" concept="town" />
        <implicitrole id="written_ti09.4" parentvariable="h2" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="written_ti09.9" variable="t" concept="town" />
        <implicitrole id="written_ti09.10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ti09.27" variable="t" concept="town" />
        <implicitrole id="written_ti09.28" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ti09.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti09.1" variable="k" concept="keep-01" />
        <mention id="written_ti09.2" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti09.3" variable="t2" concept="thing" />
        <implicitrole id="written_ti09.3" parentvariable="p" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti09.4" variable="s2" concept="shelf" />
        <mention id="written_ti09.21" variable="s2" concept="shelve" />
        <mention id="written_ti09.26" variable="s2" concept="shelf" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti09.5" variable="t" concept="temper" />
        <mention id="written_ti09.6" variable="t" concept="they" />
        <mention id="written_ti09.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti09.8" variable="c" concept="caretaker" />
        <mention id="written_ti09.14" variable="p" concept="person" />
        <mention id="written_ti09.15" variable="h2" concept="he" />
        <mention id="written_ti09.19" variable="p" concept="person" />
        <mention id="written_ti09.20" variable="h2" concept="he" />
        <mention id="written_ti09.21" variable="h" concept="he" />
        <mention id="written_ti09.22" variable="h" concept="he" />
        <mention id="written_ti09.24" variable="p" concept="person" />
        <mention id="written_ti09.26" variable="h" concept="he" />
        <mention id="written_ti09.35" variable="c" concept="caretaker" />
        <mention id="written_ti09.36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti09.9" variable="p" concept="person" />
        <mention id="written_ti09.11" variable="s" concept="she" />
        <mention id="written_ti09.12" variable="s" concept="she" />
        <mention id="written_ti09.28" variable="p" concept="person" />
        <mention id="written_ti09.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti09.9" variable="m" concept="man" />
        <mention id="written_ti09.12" variable="p" concept="person" />
        <implicitrole id="written_ti09.12" parentvariable="l" parentconcept="load-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti09.10" variable="p" concept="person" />
        <mention id="written_ti09.11" variable="h2" concept="he" />
        <mention id="written_ti09.28" variable="p2" concept="person" />
        <mention id="written_ti09.29" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti09.11" variable="b" concept="bath" />
        <mention id="written_ti09.28" variable="b" concept="bath" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti09.12" variable="a2" concept="and" />
        <implicitrole id="written_ti09.12" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti09.13" variable="l" concept="live-01" />
        <implicitrole id="written_ti09.13" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ti09.15" variable="p" concept="person" />
        <mention id="written_ti09.16" variable="s" concept="she" />
        <mention id="written_ti09.17" variable="s" concept="she" />
        <implicitrole id="written_ti09.18" parentvariable="g" parentconcept="give-back-03" argument="ARG2" />
        <mention id="written_ti09.19" variable="s" concept="she" />
        <mention id="written_ti09.20" variable="s" concept="she" />
        <mention id="written_ti09.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ti09.16" variable="p" concept="person" />
        <mention id="written_ti09.17" variable="h" concept="he" />
        <mention id="written_ti09.18" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ti09.16" variable="c" concept="crust" />
        <mention id="written_ti09.18" variable="i" concept="it" />
        <mention id="written_ti09.20" variable="c2" concept="crust" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ti09.17" variable="a" concept="and" />
        <implicitrole id="written_ti09.18" parentvariable="a" parentconcept="astonish-01" argument="ARG0" />
        <mention id="written_ti09.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ti09.30" variable="b" concept="band" />
        <implicitrole id="written_ti09.31" parentvariable="w" parentconcept="win-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ti09.34" variable="t" concept="truth-value" />
        <mention id="written_ti09.38" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_ti09.34" variable="b" concept="bring-01" />
        <mention id="written_ti09.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_ti09.36" variable="a" concept="ask-01" />
        <mention id="written_ti09.37" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
