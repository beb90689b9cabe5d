<document>
  <sentences docid="written_se08">
    <amr id="written_se08.1" order="1" />
    <amr id="written_se08.2" order="2" />
    <amr id="written_se08.3" order="3" />
    <amr id="written_se08.4" order="4" />
    <amr id="written_se08.5" order="5" />
    <amr id="written_se08.6" order="6" />
    <amr id="written_se08.7" order="7" />
    <amr id="written_se08.8" order="8" />
    <amr id="written_se08.9" order="9" />
    <amr id="written_se08.10" order="10" />
    <amr id="written_se08.11" order="11" />
    <amr id="written_se08.12" order="12" />
    <amr id="written_se08.13" order="13" />
    <amr id="written_se08.14" order="14" />
    <amr id="written_se08.15" order="15" />
    <amr id="written_se08.16" order="16" />
    <amr id="written_se08.17" order="17" />
    <amr id="written_se08.18" order="18" />
    <amr id="written_se08.19" order="19" />
    <amr id="written_se08.20" order="20" />
    <amr id="written_se08.21" order="21" />
    <amr id="written_se08.22" order="22" />
    <amr id="written_se08.23" order="23" />
    <amr id="written_se08.24" order="24" />
    <amr id="written_se08.25" order="25" />
    <amr id="written_se08.26" order="26" />
    <amr id="written_se08.27" order="27" />
    <amr id="written_se08.28" order="28" />
    <amr id="written_se08.29" order="29" />
    <amr id="written_se08.30" order="30" />
    <amr id="written_se08.31" order="31" />
    <amr id="written_se08.32" order="32" />
    <amr id="written_se08.33" order="33" />
    <amr id="written_se08.34" order="34" />
    <amr id="written_se08.35" order="35" />
    <amr id="written_se08.36" order="36" />
    <amr id="written_se08.37" order="37" />
    <amr id="written_se08.38" order="38" />
    <amr id="written_se08.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se08.1" variable="m" concept="man" />
        <mention id="written_se08.2" variable="h" concept="he" />
        <mention id="written_se08.3" variable="h" concept="he" />
        <mention id="written_se08.3" variable="p" concept="person" />
        <implicitrole id="written_se08.4" parentvariable="s" parentconcept="sentence-01" argument="ARG1" />
        <mention id="written_se08.5" variable="h" concept="he" />
        <implicitrole id="written_se08.5" parentvariable="m" parentconcept="mend-01" argument="ARG0" />
        <mention id="written_se08.7" variable="h" concept="he" />
        <mention id="written_se08.8" variable="i" concept="i" />
        <mention id="written_se08.10" variable="y" concept="you" />
        <implicitrole id="written_se08.11" parentvariable="m" parentconcept="mention-01" argument="ARG0" />
        <mention id="written_se08.12" variable="i" concept="i" />
        <mention id="written_se08.15" variable="g" concept="glover" />
        <implicitrole id="written_se08.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se08.20" variable="h" concept="he" />
        <mention id="written_se08.21" variable="h" concept="he" />
        <mention id="written_se08.23" variable="h" concept="he" />
        <mention id="written_se08.24" variable="y" concept="you" />
        <mention id="written_se08.25" variable="i" concept="i" />
        <mention id="written_se08.28" variable="o" concept="oury" />
        <mention id="written_se08.29" variable="h" concept="he" />
        <mention id="written_se08.30" variable="h" concept="he" />
        <mention id="written_se08.31" variable="h" concept="he" />
        <implicitrole id="written_se08.32" parentvariable="d" parentconcept="declare-02" argument="ARG0" />
        <mention id="written_se08.34" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se08.1" variable="i" concept="i" />
        <mention id="written_se08.3" variable="i" concept="i" />
        <mention id="written_se08.5" variable="i" concept="i" />
        <implicitrole id="written_se08.5" parentvariable="a" parentconcept="acquaint-01" argument="ARG2" />
        <implicitrole id="written_se08.7" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_se08.14" variable="i" concept="i" />
        <mention id="written_se08.15" variable="y2" concept="you" />
        <implicitrole id="written_se08.15" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se08.16" variable="y" concept="you" />
        <mention id="written_se08.17" variable="y" concept="you" />
        <mention id="written_se08.17" variable="y2" concept="you" />
        <mention id="written_se08.18" variable="i" concept="i" />
        <mention id="written_se08.19" variable="i" concept="i" />
        <mention id="written_se08.26" variable="i" concept="i" />
        <mention id="written_se08.34" variable="i" concept="i" />
        <mention id="written_se08.36" variable="i" concept="i" />
        <mention id="written_se08.37" variable="y" concept="you" />
        <implicitrole id="written_se08.37" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se08.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se08.1" variable="t4" concept="town" />
        <implicitrole id="written_se08.9" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_se08.26" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se08.1" variable="c" concept="condemn-01" />
        <mention id="written_se08.4" variable="s" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se08.5" variable="t" concept="thumb" />
        <mention id="written_se08.39" variable="t" concept="thumb" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se08.5" variable="m" concept="mend-01" />
        <mention id="written_se08.39" variable="m" concept="mend-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se08.6" variable="h" concept="ham" />
        <mention id="written_se08.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se08.9" variable="p" concept="person" />
        <mention id="written_se08.10" variable="h2" concept="he" />
        <mention id="written_se08.11" variable="h2" concept="he" />
        <mention id="written_se08.12" variable="h" concept="he" />
        <mention id="written_se08.13" variable="h2" concept="he" />
        <mention id="written_se08.27" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se08.10" variable="h" concept="hope-01" />
        <implicitrole id="written_se08.11" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se08.12" variable="s" concept="say-01" />
        <mention id="written_se08.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se08.17" variable="a" concept="and" />
        <mention id="written_se08.18" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se08.19" variable="a" concept="ask-01" />
        <implicitrole id="written_se08.20" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se08.19" variable="t3" concept="truth" />
        <mention id="written_se08.20" variable="t" concept="they" />
        <mention id="written_se08.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se08.26" variable="s" concept="square" />
        <mention id="written_se08.35" variable="s3" concept="square" />
        <mention id="written_se08.35" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se08.29" variable="w" concept="we" />
        <implicitrole id="written_se08.30" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se08.32" variable="c" concept="crowd" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se08.30" variable="s" concept="say-01" />
        <mention id="written_se08.32" variable="d" concept="declare-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se08.34" variable="p" concept="person" />
        <mention id="written_se08.35" variable="s" concept="she" />
        <mention id="written_se08.36" variable="s2" concept="she" />
        <implicitrole id="written_se08.36" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_se08.37" variable="s2" concept="she" />
        <mention id="written_se08.37" variable="i" concept="i" />
        <mention id="written_se08.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se08.36" variable="o" concept="offer-01" />
        <implicitrole id="written_se08.37" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
