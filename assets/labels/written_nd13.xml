<document>
  <sentences docid="written_nd13">
    <amr id="written_nd13.1" order="1" />
    <amr id="written_nd13.2" order="2" />
    <amr id="written_nd13.3" order="3" />
    <amr id="written_nd13.4" order="4" />
    <amr id="written_nd13.5" order="5" />
    <amr id="written_nd13.6" order="6" />
    <amr id="written_nd13.7" order="7" />
    <amr id="written_nd13.8" order="8" />
    <amr id="written_nd13.9" order="9" />
    <amr id="written_nd13.10" order="10" />
    <amr id="written_nd13.11" order="11" />
    <amr id="written_nd13.12" order="12" />
    <amr id="written_nd13.13" order="13" />
    <amr id="written_nd13.14" order="14" />
    <amr id="written_nd13.15" order="15" />
    <amr id="written_nd13.16" order="16" />
    <amr id="written_nd13.17" order="17" />
    <amr id="written_nd13.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd13.1" variable="d" concept="defendant" />
        <mention id="written_nd13.3" variable="p2" concept="person" />
        <mention id="written_nd13.4" variable="h" concept="he" />
        <implicitrole id="written_nd13.4" parentvariable="w2" parentconcept="warn-01" argument="ARG2" />
        <mention id="written_nd13.5" variable="h2" concept="he" />
        <mention id="written_nd13.6" variable="h" concept="he" />
        <mention id="written_nd13.9" variable="p" concept="person" />
        <implicitrole id="written_nd13.17" parentvariable="g" parentconcept="grant-01" argument="ARG2" />
        <implicitrole id="written_nd13.18" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd13.1" variable="m" concept="move-02" />
        <mention id="written_nd13.17" variable="m" concept="motion-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd13.1" variable="h" concept="handgun" />
        <mention id="written_nd13.8" variable="w" concept="weapon" />
        <mention id="written_nd13.14" variable="g" concept="gun" />
        <mention id="written_nd13.16" variable="f" concept="fruit" />
        <mention id="written_nd13.18" variable="e" concept="evidence" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd13.1" variable="f" concept="find-01" />
        <mention id="written_nd13.8" variable="d" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd13.1" variable="c" concept="car" />
        <mention id="written_nd13.6" variable="v" concept="vehicle" />
        <mention id="written_nd13.14" variable="c2" concept="car" />
        <mention id="written_nd13.15" variable="i2" concept="it" />
        <implicitrole id="written_nd13.16" parentvariable="s" parentconcept="search-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd13.3" variable="p" concept="person" />
        <mention id="written_nd13.4" variable="s" concept="she" />
        <mention id="written_nd13.5" variable="s" concept="she" />
        <mention id="written_nd13.6" variable="s" concept="she" />
        <mention id="written_nd13.7" variable="s" concept="she" />
        <implicitrole id="written_nd13.16" parentvariable="s" parentconcept="search-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd13.4" variable="w" concept="write-01" />
        <mention id="written_nd13.13" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd13.4" variable="w2" concept="warn-01" />
        <mention id="written_nd13.5" variable="i" concept="it" />
        <mention id="written_nd13.13" variable="w2" concept="warn-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd13.5" variable="h" concept="hand-01" />
        <implicitrole id="written_nd13.6" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd13.6" variable="s2" concept="search-01" />
        <implicitrole id="written_nd13.6" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd13.7" variable="d" concept="dog" />
        <mention id="written_nd13.8" variable="a2" concept="animal" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd13.9" variable="s" concept="state" />
        <mention id="written_nd13.14" variable="s" concept="state" />
        <mention id="written_nd13.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd13.9" variable="a" concept="argue-01" />
        <mention id="written_nd13.10" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd13.10" variable="c" concept="court" />
        <implicitrole id="written_nd13.17" parentvariable="g" parentconcept="grant-01" argument="ARG0" />
        <mention id="written_nd13.18" variable="c" concept="court" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd13.12" variable="d2" concept="deal-01" />
        <mention id="written_nd13.13" variable="t" concept="task" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd13.14" variable="t" concept="tow-01" />
        <mention id="written_nd13.15" variable="t2" concept="tow-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
