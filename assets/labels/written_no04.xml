<document>
  <sentences docid="written_no04">
    <amr id="written_no04.1" order="1" />
    <amr id="written_no04.2" order="2" />
    <amr id="written_no04.3" order="3" />
    <amr id="written_no04.4" order="4" />
    <amr id="written_no04.5" order="5" />
    <amr id="written_no04.6" order="6" />
    <amr id="written_no04.7" order="7" />
    <amr id="written_no04.8" order="8" />
    <amr id="written_no04.9" order="9" />
    <amr id="written_no04.10" order="10" />
    <amr id="written_no04.11" order="11" />
    <amr id="written_no04.12" order="12" />
    <amr id="written_no04.13" order="13" />
    <amr id="written_no04.14" order="14" />
    <amr id="written_no04.15" order="15" />
    <amr id="written_no04.16" order="16" />
    <amr id="written_no04.17" order="17" />
    <amr id="written_no04.18" order="18" />
    <amr id="written_no04.19" order="19" />
    <amr id="written_no04.20" order="20" />
    <amr id="written_no04.21" order="21" />
    <amr id="written_no04.22" order="22" />
    <amr id="written_no04.23" order="23" />
    <amr id="written_no04.24" order="24" />
    <amr id="written_no04.25" order="25" />
    <amr id="written_no04.26" order="26" />
    <amr id="written_no04.27" order="27" />
    <amr id="written_no04.28" order="28" />
    <amr id="written_no04.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no04.1" variable="c" concept="city" />
        <mention id="written_no04.25" variable="c3" concept="council" />
        <mention id="written_no04.29" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no04.1" variable="v" concept="vote-01" />
        <mention id="written_no04.2" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no04.1" variable="c2" concept="close-01" />
        <mention id="written_no04.12" variable="c2" concept="closure" />
        <implicitrole id="written_no04.19" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no04.1" variable="l" concept="library" />
        <mention id="written_no04.3" variable="b" concept="branch" />
        <mention id="written_no04.10" variable="l" concept="library" />
        <mention id="written_no04.28" variable="b" concept="branch" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no04.1" variable="s2" concept="sell-01" />
        <mention id="written_no04.8" variable="s" concept="sell-01" />
        <mention id="written_no04.21" variable="t2" concept="transact-01" />
        <implicitrole id="written_no04.23" parentvariable="d2" parentconcept="delay-01" argument="ARG1" />
        <mention id="written_no04.25" variable="s2" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_no04.1" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
        <mention id="written_no04.5" variable="b" concept="building" />
        <mention id="written_no04.5" variable="i2" concept="it" />
        <implicitrole id="written_no04.7" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_no04.24" parentvariable="b" parentconcept="bid-01" argument="ARG1" />
        <mention id="written_no04.25" variable="p2" concept="property" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no04.1" variable="p" concept="person" />
        <mention id="written_no04.7" variable="c" concept="company" />
        <mention id="written_no04.8" variable="i" concept="it" />
        <mention id="written_no04.23" variable="c" concept="county" />
        <mention id="written_no04.24" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no04.1" variable="s4" concept="score-entity" />
        <mention id="written_no04.12" variable="m2" concept="margin" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no04.4" variable="p" concept="person" />
        <mention id="written_no04.5" variable="s" concept="she" />
        <mention id="written_no04.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no04.4" variable="c" concept="city" />
        <implicitrole id="written_no04.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_no04.13" variable="c" concept="city" />
        <mention id="written_no04.14" variable="c" concept="city" />
        <implicitrole id="written_no04.27" parentvariable="s" parentconcept="seek-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no04.7" variable="o" concept="offer-01" />
        <mention id="written_no04.23" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no04.8" variable="r" concept="reserve-01" />
        <mention id="written_no04.9" variable="c3" concept="concede-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no04.9" variable="p" concept="person" />
        <mention id="written_no04.10" variable="h" concept="he" />
        <mention id="written_no04.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no04.12" variable="p" concept="propose-01" />
        <mention id="written_no04.12" variable="m" concept="motion-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no04.12" variable="d" concept="delay-01" />
        <implicitrole id="written_no04.12" parentvariable="c4" parentconcept="cost-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no04.12" variable="f" concept="fund" />
        <mention id="written_no04.13" variable="f" concept="fund" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no04.13" variable="p" concept="person" />
        <mention id="written_no04.14" variable="h" concept="he" />
        <mention id="written_no04.25" variable="c2" concept="city" />
        <mention id="written_no04.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no04.13" variable="a" concept="and" />
        <mention id="written_no04.14" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no04.15" variable="p" concept="person" />
        <mention id="written_no04.17" variable="p" concept="person" />
        <mention id="written_no04.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no04.15" variable="p2" concept="promise-01" />
        <mention id="written_no04.16" variable="p3" concept="pledge-01" />
        <mention id="written_no04.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no04.20" variable="p" concept="person" />
        <mention id="written_no04.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no04.20" variable="g" concept="group" />
        <implicitrole id="written_no04.20" parentvariable="c" parentconcept="collect-01" argument="ARG0" />
        <mention id="written_no04.21" variable="g" concept="group" />
        <mention id="written_no04.22" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no04.23" variable="p" concept="person" />
        <mention id="written_no04.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no04.24" variable="i" concept="invite-01" />
        <mention id="written_no04.25" variable="i" concept="invite-01" />
        <mention id="written_no04.26" variable="c" concept="contact-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
