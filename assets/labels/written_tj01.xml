<document>
  <sentences docid="written_tj01">
    <amr id="written_tj01.1" order="1" />
    <amr id="written_tj01.2" order="2" />
    <amr id="written_tj01.3" order="3" />
    <amr id="written_tj01.4" order="4" />
    <amr id="written_tj01.5" order="5" />
    <amr id="written_tj01.6" order="6" />
    <amr id="written_tj01.7" order="7" />
    <amr id="written_tj01.8" order="8" />
    <amr id="written_tj01.9" order="9" />
    <amr id="written_tj01.10" order="10" />
    <amr id="written_tj01.11" order="11" />
    <amr id="written_tj01.12" order="12" />
    <amr id="written_tj01.13" order="13" />
    <amr id="written_tj01.14" order="14" />
    <amr id="written_tj01.15" order="15" />
    <amr id="written_tj01.16" order="16" />
    <amr id="written_tj01.17" order="17" />
    <amr id="written_tj01.18" order="18" />
    <amr id="written_tj01.19" order="19" />
    <amr id="written_tj01.20" order="20" />
    <amr id="written_tj01.21" order="21" />
    <amr id="written_tj01.22" order="22" />
    <amr id="written_tj01.23" order="23" />
    <amr id="written_tj01.24" order="24" />
    <amr id="written_tj01.25" order="25" />
    <amr id="written_tj01.26" order="26" />
    <amr id="written_tj01.27" order="27" />
    <amr id="written_tj01.28" order="28" />
    <amr id="written_tj01.29" order="29" />
    <amr id="written_tj01.30" order="30" />
    <amr id="written_tj01.31" order="31" />
    <amr id="written_tj01.32" order="32" />
    <amr id="written_tj01.33" order="33" />
    <amr id="written_tj01.34" order="34" />
    <amr id="written_tj01.35" order="35" />
    <amr id="written_tj01.36" order="36" />
    <amr id="written_tj01.37" order="37" />
    <amr id="written_tj01.38" order="38" />
    <amr id="written_tj01.39" order="39" />
    <amr id="written_tj01.40" order="40" />
    <amr id="written_tj01.41" order="41" />
    <amr id="written_tj01.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj01.1" variable="w" concept="we" />
        <mention id="written_tj01.9" variable="w" concept="we" />
        <mention id="written_tj01.17" variable="w" concept="we" />
        <mention id="written_tj01.20" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj01.1" variable="p" concept="person" />
        <mention id="written_tj01.2" variable="h2" concept="he" />
        <mention id="written_tj01.38" variable="p" concept="person" />
        <mention id="written_tj01.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj01.1" variable="c3" concept="cat" />
        <mention id="written_tj01.38" variable="c2" concept="cat" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_tj01.1" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_tj01.2" variable="p" concept="person" />
        <mention id="written_tj01.21" variable="p" concept="person" />
        <mention id="written_tj01.22" variable="p" concept="person" />
        <implicitrole id="written_tj01.23" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj01.27" variable="p" concept="person" />
        <implicitrole id="written_tj01.28" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <implicitrole id="written_tj01.28" parentvariable="p" parentconcept="provision-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj01.3" variable="i" concept="i" />
        <mention id="written_tj01.4" variable="i" concept="i" />
        <mention id="written_tj01.6" variable="y" concept="you" />
        <implicitrole id="written_tj01.7" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj01.8" variable="y" concept="you" />
        <mention id="written_tj01.8" variable="y2" concept="you" />
        <mention id="written_tj01.28" variable="i" concept="i" />
        <mention id="written_tj01.29" variable="i" concept="i" />
        <mention id="written_tj01.31" variable="i" concept="i" />
        <mention id="written_tj01.36" variable="i" concept="i" />
        <mention id="written_tj01.37" variable="i" concept="i" />
        <mention id="written_tj01.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj01.3" variable="w2" concept="warm-07" />
        <implicitrole id="written_tj01.4" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_tj01.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj01.4" variable="p" concept="person" />
        <mention id="written_tj01.5" variable="h" concept="he" />
        <mention id="written_tj01.7" variable="s2" concept="sir" />
        <implicitrole id="written_tj01.21" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_tj01.22" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj01.23" variable="s2" concept="sir" />
        <mention id="written_tj01.28" variable="m" concept="man" />
        <mention id="written_tj01.31" variable="p2" concept="person" />
        <mention id="written_tj01.33" variable="h3" concept="he" />
        <mention id="written_tj01.34" variable="h" concept="he" />
        <mention id="written_tj01.40" variable="p" concept="person" />
        <mention id="written_tj01.41" variable="h" concept="he" />
        <mention id="written_tj01.42" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_tj01.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_tj01.21" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_tj01.24" variable="s" concept="ship" />
        <mention id="written_tj01.29" variable="b" concept="barque" />
        <mention id="written_tj01.30" variable="s2" concept="she" />
        <mention id="written_tj01.34" variable="s" concept="she" />
        <mention id="written_tj01.39" variable="w" concept="wreck" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj01.10" variable="c" concept="cargo" />
        <mention id="written_tj01.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj01.13" variable="c" concept="city" />
        <mention id="written_tj01.32" variable="i" concept="island" />
        <mention id="written_tj01.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj01.15" variable="p" concept="person" />
        <mention id="written_tj01.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj01.15" variable="c2" concept="calamity" />
        <mention id="written_tj01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj01.17" variable="f" concept="fellow" />
        <mention id="written_tj01.25" variable="m" concept="man" />
        <mention id="written_tj01.26" variable="t" concept="they" />
        <mention id="written_tj01.31" variable="t" concept="they" />
        <mention id="written_tj01.41" variable="c" concept="crew" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj01.17" variable="h" concept="hatch" />
        <mention id="written_tj01.35" variable="h" concept="hatch" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj01.18" variable="e" concept="enemy" />
        <mention id="written_tj01.40" variable="d" concept="danger" />
        <mention id="written_tj01.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj01.21" variable="b" concept="boat" />
        <mention id="written_tj01.22" variable="t" concept="they" />
        <mention id="written_tj01.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj01.25" variable="s" concept="stand-03" />
        <mention id="written_tj01.26" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj01.28" variable="l2" concept="longboat" />
        <implicitrole id="written_tj01.28" parentvariable="s" parentconcept="steer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tj01.29" variable="r" concept="rope" />
        <mention id="written_tj01.36" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tj01.36" variable="p2" concept="person" />
        <mention id="written_tj01.37" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
