<document>
  <sentences docid="written_nr13">
    <amr id="written_nr13.1" order="1" />
    <amr id="written_nr13.2" order="2" />
    <amr id="written_nr13.3" order="3" />
    <amr id="written_nr13.4" order="4" />
    <amr id="written_nr13.5" order="5" />
    <amr id="written_nr13.6" order="6" />
    <amr id="written_nr13.7" order="7" />
    <amr id="written_nr13.8" order="8" />
    <amr id="written_nr13.9" order="9" />
    <amr id="written_nr13.10" order="10" />
    <amr id="written_nr13.11" order="11" />
    <amr id="written_nr13.12" order="12" />
    <amr id="written_nr13.13" order="13" />
    <amr id="written_nr13.14" order="14" />
    <amr id="written_nr13.15" order="15" />
    <amr id="written_nr13.16" order="16" />
    <amr id="written_nr13.17" order="17" />
    <amr id="written_nr13.18" order="18" />
    <amr id="written_nr13.19" order="19" />
    <amr id="written_nr13.20" order="20" />
    <amr id="written_nr13.21" order="21" />
    <amr id="written_nr13.22" order="22" />
    <amr id="written_nr13.23" order="23" />
    <amr id="written_nr13.24" order="24" />
    <amr id="written_nr13.25" order="25" />
    <amr id="written_nr13.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr13.1" variable="c" concept="country" />
        <mention id="written_nr13.2" variable="g2" concept="government-organization" />
        <implicitrole id="written_nr13.2" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <implicitrole id="written_nr13.5" parentvariable="g" parentconcept="grant-01" argument="ARG0" />
        <mention id="written_nr13.18" variable="w" concept="we" />
        <mention id="written_nr13.22" variable="r2" concept="republic" />
        <mention id="written_nr13.23" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr13.1" variable="t" concept="tribunal" />
        <mention id="written_nr13.3" variable="y" concept="you" />
        <mention id="written_nr13.10" variable="y" concept="you" />
        <mention id="written_nr13.17" variable="y" concept="you" />
        <mention id="written_nr13.18" variable="y" concept="you" />
        <mention id="written_nr13.26" variable="y" concept="you" />
        <mention id="written_nr13.26" variable="t3" concept="tribunal" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr13.1" variable="d" concept="dismiss-01" />
        <mention id="written_nr13.1" variable="r" concept="relieve-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr13.1" variable="c3" concept="company" />
        <mention id="written_nr13.2" variable="p" concept="person" />
        <mention id="written_nr13.5" variable="c" concept="company" />
        <mention id="written_nr13.6" variable="c" concept="company" />
        <implicitrole id="written_nr13.7" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_nr13.9" variable="c" concept="company" />
        <mention id="written_nr13.10" variable="i" concept="it" />
        <mention id="written_nr13.11" variable="p2" concept="person" />
        <implicitrole id="written_nr13.11" parentvariable="o" parentconcept="operate-01" argument="ARG0" />
        <mention id="written_nr13.12" variable="i" concept="it" />
        <mention id="written_nr13.19" variable="p3" concept="person" />
        <mention id="written_nr13.23" variable="p" concept="person" />
        <mention id="written_nr13.24" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr13.1" variable="i" concept="i" />
        <mention id="written_nr13.2" variable="i" concept="i" />
        <mention id="written_nr13.4" variable="i" concept="i" />
        <mention id="written_nr13.13" variable="i" concept="i" />
        <mention id="written_nr13.17" variable="i2" concept="i" />
        <mention id="written_nr13.18" variable="i" concept="i" />
        <mention id="written_nr13.21" variable="i" concept="i" />
        <mention id="written_nr13.25" variable="i2" concept="i" />
        <mention id="written_nr13.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr13.2" variable="m" concept="mine" />
        <mention id="written_nr13.19" variable="m" concept="mine" />
        <mention id="written_nr13.20" variable="s" concept="site" />
        <implicitrole id="written_nr13.21" parentvariable="v2" parentconcept="value-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr13.2" variable="r" concept="revoke-01" />
        <mention id="written_nr13.12" variable="c" concept="cancel-01" />
        <mention id="written_nr13.13" variable="d" concept="decide-01" />
        <mention id="written_nr13.14" variable="r2" concept="revoke-01" />
        <mention id="written_nr13.14" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr13.2" variable="p2" concept="permit-01" />
        <mention id="written_nr13.5" variable="p" concept="permit-01" />
        <mention id="written_nr13.12" variable="l" concept="licence" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr13.2" variable="m2" concept="monetary-quantity" />
        <mention id="written_nr13.18" variable="a" concept="amount" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr13.3" variable="p" concept="person" />
        <mention id="written_nr13.13" variable="p" concept="person" />
        <mention id="written_nr13.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr13.3" variable="w" concept="word" />
        <mention id="written_nr13.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr13.5" variable="p2" concept="pond" />
        <mention id="written_nr13.8" variable="p" concept="pond" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr13.6" variable="o" concept="one" />
        <mention id="written_nr13.8" variable="l" concept="liner" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr13.6" variable="p" concept="person" />
        <mention id="written_nr13.7" variable="h" concept="he" />
        <mention id="written_nr13.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr13.6" variable="b" concept="board" />
        <mention id="written_nr13.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr13.7" variable="m" concept="memorandum" />
        <mention id="written_nr13.20" variable="m" concept="memorandum" />
        <mention id="written_nr13.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr13.8" variable="r" concept="run-04" />
        <mention id="written_nr13.9" variable="l" concept="leak-01" />
        <implicitrole id="written_nr13.11" parentvariable="r" parentconcept="remedy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr13.8" variable="s" concept="sea" />
        <mention id="written_nr13.22" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr13.11" variable="p" concept="person" />
        <mention id="written_nr13.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr13.13" variable="p4" concept="person" />
        <mention id="written_nr13.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr13.13" variable="p3" concept="promise-01" />
        <mention id="written_nr13.14" variable="r" concept="remark-01" />
        <implicitrole id="written_nr13.14" parentvariable="m" parentconcept="make-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr13.15" variable="m" concept="mine" />
        <implicitrole id="written_nr13.16" parentvariable="o" parentconcept="operate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr13.15" variable="s2" concept="spill-01" />
        <mention id="written_nr13.16" variable="i2" concept="incident" />
        <implicitrole id="written_nr13.16" parentvariable="r2" parentconcept="report-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr13.17" variable="t" concept="treaty" />
        <mention id="written_nr13.23" variable="t2" concept="treaty" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr13.19" variable="p" concept="person" />
        <mention id="written_nr13.20" variable="h" concept="he" />
        <mention id="written_nr13.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr13.19" variable="f" concept="figure" />
        <mention id="written_nr13.21" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nr13.22" variable="c" concept="cost-01" />
        <mention id="written_nr13.23" variable="e" concept="expense" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nr13.25" variable="v" concept="villager" />
        <implicitrole id="written_nr13.25" parentvariable="t" parentconcept="travel-01" argument="ARG0" />
        <mention id="written_nr13.26" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
