<document>
  <sentences docid="written_tf04">
    <amr id="written_tf04.1" order="1" />
    <amr id="written_tf04.2" order="2" />
    <amr id="written_tf04.3" order="3" />
    <amr id="written_tf04.4" order="4" />
    <amr id="written_tf04.5" order="5" />
    <amr id="written_tf04.6" order="6" />
    <amr id="written_tf04.7" order="7" />
    <amr id="written_tf04.8" order="8" />
    <amr id="written_tf04.9" order="9" />
    <amr id="written_tf04.10" order="10" />
    <amr id="written_tf04.11" order="11" />
    <amr id="written_tf04.12" order="12" />
    <amr id="written_tf04.13" order="13" />
    <amr id="written_tf04.14" order="14" />
    <amr id="written_tf04.15" order="15" />
    <amr id="written_tf04.16" order="16" />
    <amr id="written_tf04.17" order="17" />
    <amr id="written_tf04.18" order="18" />
    <amr id="written_tf04.19" order="19" />
    <amr id="written_tf04.20" order="20" />
    <amr id="written_tf04.21" order="21" />
    <amr id="written_tf04.22" order="22" />
    <amr id="written_tf04.23" order="23" />
    <amr id="written_tf04.24" order="24" />
    <amr id="written_tf04.25" order="25" />
    <amr id="written_tf04.26" order="26" />
    <amr id="written_tf04.27" order="27" />
    <amr id="written_tf04.28" order="28" />
    <amr id="written_tf04.29" order="29" />
    <amr id="written_tf04.30" order="30" />
    <amr id="written_tf04.31" order="31" />
    <amr id="written_tf04.32" order="32" />
    <amr id="written_tf04.33" order="33" />
    <amr id="written_tf04.34" order="34" />
    <amr id="written_tf04.35" order="35" />
    <amr id="written_tf04.36" order="36" />
    <amr id="written_tf04.37" order="37" />
    <amr id="written_tf04.38" order="38" />
    <amr id="written_tf04.39" order="39" />
    <amr id="written_tf04.40" order="40" />
    <amr id="written_tf04.41" order="41" />
    <amr id="written_tf04.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf04.2" variable="t" concept="toad" />
        <mention id="written_tf04.3" variable="t" concept="they" />
        <mention id="written_tf04.4" variable="t" concept="they" />
        <mention id="written_tf04.16" variable="a" concept="animal" />
        <mention id="written_tf04.17" variable="t" concept="they" />
        <mention id="written_tf04.22" variable="t" concept="toad" />
        <mention id="written_tf04.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf04.5" variable="p" concept="person" />
        <mention id="written_tf04.8" variable="h2" concept="he" />
        <implicitrole id="written_tf04.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tf04.21" variable="p" concept="person" />
        <mention id="written_tf04.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf04.5" variable="o" concept="one" />
        <mention id="written_tf04.6" variable="s" concept="she" />
        <mention id="written_tf04.7" variable="s" concept="she" />
        <implicitrole id="written_tf04.7" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_tf04.8" variable="s" concept="she" />
        <mention id="written_tf04.9" variable="s" concept="she" />
        <mention id="written_tf04.10" variable="s" concept="she" />
        <mention id="written_tf04.12" variable="s2" concept="she" />
        <mention id="written_tf04.14" variable="l" concept="lady" />
        <mention id="written_tf04.15" variable="s" concept="she" />
        <mention id="written_tf04.18" variable="d" concept="duchess" />
        <mention id="written_tf04.35" variable="p3" concept="person" />
        <mention id="written_tf04.40" variable="s2" concept="something" />
        <mention id="written_tf04.41" variable="s2" concept="she" />
        <mention id="written_tf04.42" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf04.7" variable="t" concept="tank" />
        <mention id="written_tf04.39" variable="t" concept="tank" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf04.8" variable="p2" concept="person" />
        <mention id="written_tf04.12" variable="y" concept="you" />
        <mention id="written_tf04.13" variable="p" concept="person" />
        <mention id="written_tf04.14" variable="h" concept="he" />
        <mention id="written_tf04.15" variable="h" concept="he" />
        <mention id="written_tf04.19" variable="b" concept="boy" />
        <mention id="written_tf04.20" variable="h" concept="he" />
        <mention id="written_tf04.21" variable="h2" concept="he" />
        <mention id="written_tf04.26" variable="y" concept="you" />
        <mention id="written_tf04.35" variable="p" concept="person" />
        <mention id="written_tf04.37" variable="h" concept="he" />
        <mention id="written_tf04.39" variable="h" concept="he" />
        <mention id="written_tf04.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf04.10" variable="p" concept="pond" />
        <mention id="written_tf04.11" variable="t" concept="that" />
        <mention id="written_tf04.37" variable="p" concept="pond" />
        <mention id="written_tf04.38" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf04.11" variable="a" concept="and" />
        <mention id="written_tf04.12" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf04.11" variable="p" concept="pool" />
        <mention id="written_tf04.14" variable="p" concept="pool" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf04.11" variable="w" concept="we" />
        <mention id="written_tf04.21" variable="t" concept="they" />
        <mention id="written_tf04.23" variable="t" concept="they" />
        <mention id="written_tf04.27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf04.12" variable="t" concept="tell-01" />
        <mention id="written_tf04.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf04.16" variable="b" concept="birthplace" />
        <mention id="written_tf04.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf04.17" variable="p2" concept="path" />
        <mention id="written_tf04.18" variable="p" concept="path" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf04.18" variable="r" concept="road" />
        <mention id="written_tf04.19" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf04.21" variable="b2" concept="bucket" />
        <mention id="written_tf04.27" variable="b" concept="bucket" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf04.23" variable="l" concept="leaf" />
        <mention id="written_tf04.24" variable="l2" concept="leaf" />
        <mention id="written_tf04.24" variable="t2" concept="they" />
        <mention id="written_tf04.25" variable="m" concept="multiple" />
        <mention id="written_tf04.26" variable="t" concept="they" />
        <implicitrole id="written_tf04.26" parentvariable="c" parentconcept="count-01" argument="ARG1" />
        <implicitrole id="written_tf04.27" parentvariable="f" parentconcept="fill-01" argument="ARG2" />
        <implicitrole id="written_tf04.27" parentvariable="e" parentconcept="empty-01" argument="ARG2" />
        <mention id="written_tf04.31" variable="t" concept="toad" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf04.28" variable="v" concept="van" />
        <implicitrole id="written_tf04.30" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf04.30" variable="p" concept="person" />
        <mention id="written_tf04.32" variable="m" concept="man" />
        <mention id="written_tf04.33" variable="h" concept="he" />
        <mention id="written_tf04.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf04.37" variable="e" concept="egg" />
        <implicitrole id="written_tf04.38" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf04.39" variable="b2" concept="behind" />
        <mention id="written_tf04.40" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf04.41" variable="s" concept="slug" />
        <mention id="written_tf04.42" variable="g" concept="gift" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
