<document>
  <sentences docid="written_nq03">
    <amr id="written_nq03.1" order="1" />
    <amr id="written_nq03.2" order="2" />
    <amr id="written_nq03.3" order="3" />
    <amr id="written_nq03.4" order="4" />
    <amr id="written_nq03.5" order="5" />
    <amr id="written_nq03.6" order="6" />
    <amr id="written_nq03.7" order="7" />
    <amr id="written_nq03.8" order="8" />
    <amr id="written_nq03.9" order="9" />
    <amr id="written_nq03.10" order="10" />
    <amr id="written_nq03.11" order="11" />
    <amr id="written_nq03.12" order="12" />
    <amr id="written_nq03.13" order="13" />
    <amr id="written_nq03.14" order="14" />
    <amr id="written_nq03.15" order="15" />
    <amr id="written_nq03.16" order="16" />
    <amr id="written_nq03.17" order="17" />
    <amr id="written_nq03.18" order="18" />
    <amr id="written_nq03.19" order="19" />
    <amr id="written_nq03.20" order="20" />
    <amr id="written_nq03.21" order="21" />
    <amr id="written_nq03.22" order="22" />
    <amr id="written_nq03.23" order="23" />
    <amr id="written_nq03.24" order="24" />
    <amr id="written_nq03.25" order="25" />
    <amr id="written_nq03.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq03.1" variable="c" concept="company" />
        <mention id="written_nq03.2" variable="f" concept="firm" />
        <mention id="written_nq03.6" variable="b" concept="business" />
        <implicitrole id="written_nq03.6" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_nq03.7" variable="c" concept="company" />
        <mention id="written_nq03.8" variable="i2" concept="it" />
        <mention id="written_nq03.14" variable="c" concept="corporation" />
        <implicitrole id="written_nq03.17" parentvariable="d2" parentconcept="decline-01" argument="ARG1" />
        <implicitrole id="written_nq03.18" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_nq03.18" parentvariable="c2" parentconcept="compete-01" argument="ARG1" />
        <mention id="written_nq03.19" variable="c" concept="company" />
        <implicitrole id="written_nq03.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nq03.22" variable="s" concept="subsidiary" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq03.2" variable="a" concept="and" />
        <mention id="written_nq03.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq03.2" variable="p" concept="person" />
        <mention id="written_nq03.3" variable="p" concept="person" />
        <mention id="written_nq03.4" variable="h2" concept="he" />
        <mention id="written_nq03.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq03.2" variable="p2" concept="person" />
        <mention id="written_nq03.4" variable="p3" concept="person" />
        <mention id="written_nq03.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq03.4" variable="m" concept="monetary-quantity" />
        <mention id="written_nq03.5" variable="p2" concept="proceeds" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq03.5" variable="f2" concept="factory" />
        <mention id="written_nq03.15" variable="p" concept="plant" />
        <mention id="written_nq03.24" variable="f" concept="factory" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq03.6" variable="p2" concept="person" />
        <mention id="written_nq03.11" variable="p" concept="person" />
        <mention id="written_nq03.13" variable="h" concept="he" />
        <mention id="written_nq03.14" variable="h2" concept="he" />
        <implicitrole id="written_nq03.14" parentvariable="h3" parentconcept="handle-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq03.6" variable="g" concept="give-01" />
        <mention id="written_nq03.7" variable="p3" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq03.8" variable="p" concept="product" />
        <mention id="written_nq03.8" variable="p2" concept="product" />
        <mention id="written_nq03.9" variable="m" concept="machine" />
        <implicitrole id="written_nq03.9" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq03.9" variable="c" concept="correspondent" />
        <mention id="written_nq03.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq03.9" variable="s" concept="stop-01" />
        <mention id="written_nq03.10" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq03.11" variable="s" concept="strike-02" />
        <implicitrole id="written_nq03.11" parentvariable="r2" parentconcept="respond-01" argument="ARG1" />
        <mention id="written_nq03.12" variable="s2" concept="stoppage" />
        <mention id="written_nq03.14" variable="d" concept="dispute-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq03.12" variable="s" concept="shoot-02" />
        <mention id="written_nq03.13" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq03.14" variable="p" concept="person" />
        <mention id="written_nq03.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq03.15" variable="l" concept="laboratory" />
        <mention id="written_nq03.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq03.16" variable="c2" concept="calculator" />
        <implicitrole id="written_nq03.16" parentvariable="u" parentconcept="undercut-01" argument="ARG0" />
        <mention id="written_nq03.18" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq03.16" variable="r" concept="reject-01" />
        <mention id="written_nq03.17" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq03.18" variable="p" concept="person" />
        <mention id="written_nq03.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq03.20" variable="c" concept="company" />
        <mention id="written_nq03.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq03.21" variable="w" concept="withdraw-01" />
        <mention id="written_nq03.22" variable="w" concept="withdraw-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq03.21" variable="f" concept="fund" />
        <mention id="written_nq03.22" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq03.25" variable="t" concept="trademark" />
        <implicitrole id="written_nq03.25" parentvariable="a" parentconcept="apply-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
