<document>
  <sentences docid="written_no10">
    <amr id="written_no10.1" order="1" speaker="Anchor" />
    <amr id="written_no10.2" order="2" speaker="Anchor" />
    <amr id="written_no10.3" order="3" speaker="Leila Mansour" />
    <amr id="written_no10.4" order="4" speaker="Leila Mansour" />
    <amr id="written_no10.5" order="5" speaker="Leila Mansour" />
    <amr id="written_no10.6" order="6" speaker="Anchor" />
    <amr id="written_no10.7" order="7" speaker="Leila Mansour" />
    <amr id="written_no10.8" order="8" speaker="Leila Mansour" />
    <amr id="written_no10.9" order="9" speaker="Leila Mansour" />
    <amr id="written_no10.10" order="10" speaker="Leila Mansour" />
    <amr id="written_no10.11" order="11" speaker="Anchor" />
    <amr id="written_no10.12" order="12" speaker="Leila Mansour" />
    <amr id="written_no10.13" order="13" speaker="Leila Mansour" />
    <amr id="written_no10.14" order="14" speaker="Anchor" />
    <amr id="written_no10.15" order="15" speaker="Leila Mansour" />
    <amr id="written_no10.16" order="16" speaker="Leila Mansour" />
    <amr id="written_no10.17" order="17" speaker="Leila Mansour" />
    <amr id="written_no10.18" order="18" speaker="Leila Mansour" />
    <amr id="written_no10.19" order="19" speaker="Leila Mansour" />
    <amr id="written_no10.20" order="20" speaker="Anchor" />
    <amr id="written_no10.21" order="21" speaker="Anchor" />
    <amr id="written_no10.22" order="22" speaker="Daniel Achterberg" />
    <amr id="written_no10.23" order="23" speaker="Daniel Achterberg" />
    <amr id="written_no10.24" order="24" speaker="Daniel Achterberg" />
    <amr id="written_no10.25" order="25" speaker="Anchor" />
    <amr id="written_no10.26" order="26" speaker="Daniel Achterberg" />
    <amr id="written_no10.27" order="27" speaker="Daniel Achterberg" />
    <amr id="written_no10.28" order="28" speaker="Daniel Achterberg" />
    <amr id="written_no10.29" order="29" speaker="Daniel Achterberg" />
    <amr id="written_no10.30" order="30" speaker="Anchor" />
    <amr id="written_no10.31" order="31" speaker="Leila Mansour" />
    <amr id="written_no10.32" order="32" speaker="Leila Mansour" />
    <amr id="written_no10.33" order="33" speaker="Anchor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no10.1" variable="w" concept="we" />
        <mention id="written_no10.2" variable="w" concept="we" />
        <mention id="written_no10.20" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no10.1" variable="p" concept="person" />
        <mention id="written_no10.2" variable="p" concept="person" />
        <mention id="written_no10.3" variable="i2" concept="i" />
        <mention id="written_no10.5" variable="i2" concept="i" />
        <mention id="written_no10.13" variable="i" concept="i" />
        <implicitrole id="written_no10.13" parentvariable="c2" parentconcept="confirm-01" argument="ARG0" />
        <mention id="written_no10.17" variable="i" concept="i" />
        <mention id="written_no10.18" variable="i" concept="i" />
        <mention id="written_no10.19" variable="i" concept="i" />
        <mention id="written_no10.20" variable="y" concept="you" />
        <mention id="written_no10.28" variable="p" concept="person" />
        <mention id="written_no10.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no10.1" variable="e" concept="exchange-01" />
        <implicitrole id="written_no10.1" parentvariable="d" parentconcept="delay-01" argument="ARG1" />
        <mention id="written_no10.4" variable="t" concept="thing" />
        <mention id="written_no10.6" variable="t" concept="this" />
        <mention id="written_no10.6" variable="i" concept="it" />
        <mention id="written_no10.25" variable="s2" concept="swap-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no10.3" variable="p" concept="person" />
        <mention id="written_no10.20" variable="i" concept="i" />
        <mention id="written_no10.31" variable="y" concept="you" />
        <mention id="written_no10.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no10.3" variable="b" concept="bus" />
        <mention id="written_no10.31" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no10.3" variable="b2" concept="bridge" />
        <implicitrole id="written_no10.11" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
        <mention id="written_no10.23" variable="b" concept="bridge" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no10.3" variable="s2" concept="soldier" />
        <mention id="written_no10.5" variable="s" concept="soldier" />
        <mention id="written_no10.16" variable="s" concept="soldier" />
        <mention id="written_no10.28" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no10.7" variable="m" concept="man" />
        <mention id="written_no10.8" variable="p" concept="person" />
        <implicitrole id="written_no10.8" parentvariable="s3" parentconcept="sentence-01" argument="ARG1" />
        <mention id="written_no10.11" variable="h" concept="he" />
        <mention id="written_no10.13" variable="h" concept="he" />
        <mention id="written_no10.19" variable="h2" concept="he" />
        <mention id="written_no10.19" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no10.8" variable="s" concept="separatist" />
        <mention id="written_no10.19" variable="t" concept="they" />
        <mention id="written_no10.23" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no10.8" variable="a" concept="add-02" />
        <implicitrole id="written_no10.10" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <mention id="written_no10.21" variable="m" concept="mountain" />
        <mention id="written_no10.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no10.8" variable="b" concept="bomb-01" />
        <mention id="written_no10.9" variable="a2" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no10.9" variable="p2" concept="person" />
        <mention id="written_no10.10" variable="s" concept="she" />
        <mention id="written_no10.14" variable="s" concept="she" />
        <mention id="written_no10.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no10.9" variable="w" concept="word-01" />
        <mention id="written_no10.15" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no10.11" variable="i" concept="include-91" />
        <implicitrole id="written_no10.12" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no10.13" variable="g" concept="get-05" />
        <implicitrole id="written_no10.13" parentvariable="c2" parentconcept="confirm-01" argument="ARG1" />
        <mention id="written_no10.14" variable="i" concept="it" />
        <mention id="written_no10.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no10.16" variable="p" concept="person" />
        <mention id="written_no10.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no10.17" variable="p" concept="person" />
        <mention id="written_no10.18" variable="s" concept="she" />
        <mention id="written_no10.19" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no10.17" variable="p2" concept="person" />
        <mention id="written_no10.18" variable="h" concept="he" />
        <mention id="written_no10.19" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no10.20" variable="p" concept="person" />
        <mention id="written_no10.21" variable="p" concept="person" />
        <mention id="written_no10.22" variable="i2" concept="i" />
        <mention id="written_no10.26" variable="i" concept="i" />
        <mention id="written_no10.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no10.23" variable="g2" concept="government-organization" />
        <implicitrole id="written_no10.24" parentvariable="a" parentconcept="announce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no10.23" variable="p" concept="possible-01" />
        <implicitrole id="written_no10.23" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no10.25" variable="p" concept="person" />
        <mention id="written_no10.26" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no10.28" variable="o" concept="other" />
        <mention id="written_no10.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no10.28" variable="c3" concept="camp" />
        <mention id="written_no10.29" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no10.31" variable="w" concept="woman" />
        <mention id="written_no10.32" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
